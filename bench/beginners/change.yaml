exercise:
  README.md: |
    # change

    Read a price, then a payment (at least the price), in cents. For each of the coins 25, 10, 5, 1 that is used, largest first, print a line such as `2 x 25`. Print `No change` for an exact payment.
  exercise.yaml: |
    format: 1
    title: change
    reference: solution.py
    languages: [python]

    checks:
      - id: runs
        kind: program
        runs:
          - input: [8, 100]
            output: "3 x 25\n1 x 10\n1 x 5\n2 x 1"
          - input: [50, 100]
            output: "2 x 25"
          - input: [70, 100]
            output: "1 x 25\n1 x 5"
          - input: [99, 100]
            output: "1 x 1"
          - input: [100, 100]
            output: "No change"
          - input: [176, 200]
            output: "2 x 10\n4 x 1"
          - input: [75, 100]
            output: "1 x 25"
  solution.py: |
    price = int(input("Price: "))
    payment = int(input("Payment: "))
    change = payment - price
    if change == 0:
        print("No change")
    for coin in [25, 10, 5, 1]:
        if change >= coin:
            print(change // coin, "x", coin)
            change = change % coin
right:
  r1.py: |
    p = int(input())
    left = int(input()) - p
    if not left:
        print("No change")
    for coin in (25, 10, 5, 1):
        n, left = divmod(left, coin)
        if n:
            print(f"{n} x {coin}")
  r2.py: |
    def main():
        cost = int(input("Cost? "))
        due = int(input("Paid? ")) - cost
        if due == 0:
            print("No change")
            return
        for v in [25, 10, 5, 1]:
            count = 0
            while due >= v:
                due -= v
                count += 1
            if count > 0:
                print(str(count) + " x " + str(v))

    main()
  r3.py: |
    a = int(input("Enter price: "))
    b = int(input("Enter payment: "))
    c = b - a
    if c == 0:
        print("No change")
    if c >= 25:
        print(c // 25, "x 25")
    c = c % 25
    if c >= 10:
        print(c // 10, "x 10")
    c = c % 10
    if c >= 5:
        print("1 x 5")
    if c % 5 > 0:
        print(c % 5, "x 1")
wrong:
  s01.py: |
    price = input("Price: ")
    paid = input("Paid: ")
    change = paid - price
    for c in [25, 10, 5, 1]:
        if change >= c:
            print(change // c, "x", c)
            change = change % c
  s02.py: |
    p = int(input("price? "))
    q = int(input("payment? "))
    left = q - p
    for coin in (25, 10, 5, 1):
        print(left // coin, "x", coin)
        left %= coin
  s03.py: |
    cost = int(input())
    money = int(input())
    rest = money - cost
    if rest == 0:
        print("No change")
    for c in [25, 10, 5, 1]:
        if rest > c:
            print(f"{rest // c} x {c}")
            rest = rest % c
  s04.py: |
    price = int(input("Price: "))
    pay = int(input("Payment: "))
    ch = pay - price
    if ch == 0:
        print("No change")
    for coin in [25, 10, 5, 1]:
        n = ch / coin
        if n >= 1:
            print(n, "x", coin)
        ch = ch % coin
  s05.py: |
    a = int(input("Enter price: "))
    b = int(input("Enter payment: "))
    c = b - a
    quarters = c // 25
    dimes = c % 25 // 10
    nickels = c % 10 // 5
    pennies = c % 5
    if c == 0:
        print("No change")
    if quarters > 0:
        print(quarters, "x 25")
    if dimes > 0:
        print(dimes, "x 10")
    if nickels > 0:
        print(nickels, "x 5")
    if pennies > 0:
        print(pennies, "x 1")
  s06.py: |
    price = int(input())
    payment = int(input())
    change = price - payment
    if change == 0:
        print("No change")
    for size in [25, 10, 5, 1]:
        count = 0
        while change >= size:
            change -= size
            count += 1
        if count:
            print(count, "x", size)
  s07.py: |
    price = int(input("Price: "))
    paid = int(input("Paid: "))
    owed = paid - price
    if owed == 0:
        print("No change")
    elif owed >= 25:
        print(owed // 25, "x 25")
        owed = owed % 25
    elif owed >= 10:
        print(owed // 10, "x 10")
        owed = owed % 10
    elif owed >= 5:
        print(owed // 5, "x 5")
        owed = owed % 5
    else:
        print(owed, "x 1")
  s08.py: |
    def main():
        price = int(input("Price: "))
        given = int(input("Given: "))
        back = given - price
        if back == 0:
            print("No change")
        for coin in [25, 10, 5, 1]:
            k, back = divmod(back, coin)
            if k != 0:
                print(k, "x", coin)
  s09.py: |
    x = int(input("price "))
    y = int(input("paid "))
    d = y - x
    coins = [25, 10, 5, 1]
    if d == 0:
        print("No change")
    for i in range(len(coins) - 1):
        if d // coins[i] > 0:
            print(str(d // coins[i]) + " x " + str(coins[i]))
        d = d % coins[i]
  s10.py: |
    price = int(input("Price: "))
    payment = int(input("Payment: "))
    change = payment - price
    for coin in [25, 10, 5, 1]:
        amount = change // coin
        if amount > 0:
            print(amount, "x", coin)
            change -= amount * coin
  s11.py: |
    pr = int(input())
    pa = int(input())
    r = pa - pr
    if r == 0:
        print("No change")
    for c in [25, 10, 5, 1]:
        n = r // c
        if n > 0:
            print(n + " x " + c)
            r = r - c
  s12.py: |
    price = int(input("What is the price? "))
    paid = int(input("How much paid? "))
    change = paid - price
    print("change is", change)
    while change > 0:
        if change >= 25:
            print("1 x 25")
            change -= 25
        elif change >= 10:
            print("1 x 10")
            change -= 10
        else:
            print("1 x 1")
            change -= 1
  s13.py: |
    cost = int(input("Cost: "))
    tendered = int(input("Tendered: "))
    due = tendered - cost
    if due == 0:
        print("No change")
    num = 0
    for value in [25, 10, 5, 1]:
        while due >= value:
            due = due - value
            num = num + 1
        if num > 0:
            print(num, "x", value)
  s14.py: |
    price = int(input("Price: "))
    payment = int(input("Payment: "))
    change = payment - price
    quarters = change // 25
    # dimes next
    print(quaters, "x 25")
  s15.py: |
    p = int(input("Price: "))
    m = int(input("Money: "))
    left = m - p
    if left == 0:
        print("no change")
    for coin in [1, 5, 10, 25]:
        if left // coin > 0:
            print(left // coin, "x", coin)
            left = left % coin
