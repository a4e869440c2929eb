exercise:
  README.md: |
    # search

    `search(x, seq)` returns the index at which x would be inserted in the sorted list or tuple seq, before any equal items.
  examples.txt: |
    >>> search(3, [1, 5, 10])
    1
    >>> search(42, (-5, 1, 3, 5, 7, 10))
    6
    >>> search(5, (1, 5, 10))
    1
    >>> search(7, [1, 5, 10])
    2
    >>> search(-5, (1, 5, 10))
    0
    >>> search(10, [-5, -1, 3, 5, 7, 10])
    5
    >>> search(2, [1, 2, 2, 2, 3])
    1
    >>> search(0, [4])
    0
    >>> search(100, [])
    0
    >>> search(-100, ())
    0
  exercise.yaml: |
    format: 1
    title: search
    reference: solution.py
    languages: [python]

    checks:
      - id: examples
        kind: transcript
        file: examples.txt
      - id: generated
        kind: property
        step: "search(x, seq)"
        given:
          x: { type: integer, min: -10, max: 10 }
          seq: { type: list, sorted: true, of: { type: integer, min: -9, max: 9 } }
  solution.py: |
    def search(x, seq):
        for i in range(len(seq)):
            if x <= seq[i]:
                return i
        return len(seq)
right:
  r1.py: |
    def search(x, seq):
        for i, e in enumerate(seq):
            if e >= x:
                return i
        return len(seq)
  r2.py: |
    def search(x, seq):
        return len([e for e in seq if e < x])
  r3.py: |
    def search(x, seq):
        i = 0
        while i < len(seq) and seq[i] < x:
            i += 1
        return i
  r4.py: |
    def search(x, seq):
        if not seq or x <= seq[0]:
            return 0
        return 1 + search(x, seq[1:])
  r5.py: |
    def search(x, seq):
        return sorted(list(seq) + [x]).index(x)
  r6.py: |
    def search(x, seq):
        lo, hi = 0, len(seq)
        while lo < hi:
            m = (lo + hi) // 2
            if seq[m] < x:
                lo = m + 1
            else:
                hi = m
        return lo
wrong:
  s01.py: |
    def search(x, seq):
        for i in range(len(seq)):
            if x <= seq[i]:
                return i
        return i + 1
  s02.py: |
    def search(x, seq):
        for i, elem in enumerate(seq):
            if x < elem:
                return i
        return len(seq)
  s03.py: |
    def search(x, seq):
        if x < seq[0]:
            return 0
        elif x > seq[-1]:
            return len(seq)
        else:
            for pos in range(len(seq)):
                if seq[pos] >= x:
                    return pos
  s04.py: |
    def search(x, seq):
        for i in range(0, len(seq)):
            if x <= seq[i]:
                return i
            else:
                return len(seq)
  s05.py: |
    def search(x, seq):
        count = 0
        for num in seq:
            if x > num:
                count += 1
        print(count)
  s06.py: |
    def search(x, seq):
        seq.append(x)
        seq.sort()
        return seq.index(x)
  s07.py: |
    def search(x,seq):
        i=0
        while x>seq[i] and i<len(seq):
            i+=1
        return i
  s08.py: |
    def search(x, seq):
        # find the first bigger one
        for item in seq:
            if item >= x:
                return seq.index(item)
  s09.py: |
    def search(x, seq):
        for i in range(len(seq)-1):
            if seq[i] < x <= seq[i+1]:
                return i+1
        if x > seq[-1]:
            return len(seq)
        return 0
  s10.py: |
    def search(x, seq):
        l = list(seq)
        l = l.append(x)
        l = sorted(l)
        return l.index(x)
  s11.py: |
    def search(x, seq):
        for i in range(len(seq)):
            if x <= seq[i]:
                position = i
                break
        return position
  s12.py: |
    def search(x, seq):
        if seq == []:
            return 0
        if x > max(seq):
            return len(seq)
        for n, v in enumerate(seq):
            if v >= x:
                return n
  s13.py: |
    def search(x, seq):
        for i in seq:
            if x <= seq[i]:
                return i
        return len(seq)
  s14.py: |
    def search(x, seq):
        idx = 0
        while idx < len(seq):
            if seq[idx] >= x:
                break
            idx = idx + 1
        return idx + 1
  s15.py: |
    def search(x, seq):
        for k in range(len(lst)):
            if lst[k] >= x:
                return k
        return len(lst)
  s16.py: |
    def search(x, seq):
        low = 0
        high = len(seq)
        while low < high:
            mid = (low + high) // 2
            if seq[mid] < x:
                low = mid
            else:
                high = mid
        return low
  s17.py: |
    def search(x, seq):
        """ Takes in a value x and a sorted sequence seq """
        if len(seq) == 0:
            return None
        for i in range(len(seq)):
            if seq[i] >= x:
                return i
        return len(seq)
  s18.py: |
    def search(x, seq):
        for i in range(1, len(seq)):
            if x <= seq[i]:
                return i
        return len(seq)
  s19.py: |
    def search(x, seq):
        if x in seq:
            return seq.index(x)
        else:
            return -1
  s20.py: |
    def search(x, seq):
        for index, value in enumerate(seq):
            print(index, value)
            if x <= value:
                return index
        return len(seq) - 1
  s21.py: |
    def search(x, seq):
        smaller = []
        for s in seq:
            if s < x:
                smaller += s
        return len(smaller)
  s22.py: |
    def search(x, seq):
        if not seq:
            return 0
        elif x <= seq[0]:
            return 0
        else:
            return search(x, seq[1:])
  s23.py: |
    def search(x, seq):
        ans = 0
        for a in seq:
            if a <= x:
                ans = ans + 1
        return ans
  s24.py: |
    def search(x, seq):
        for i in len(seq):
            if x < seq[i]:
                return i - 1
        return i
  s25.py: |
    def search(x, seq):
        pos = 0
        for e in seq:
            if e < x:
                pos += 1
            return pos
  s26.py: |
    def search(x, seq):
        seq = list(seq)
        for i in range(len(seq)):
            if x < seq[i]:
                seq.insert(i, x)
        return seq
  s27.py: |
    def search(x, seq):
        for i in range(len(seq)):
            if x == seq[i]:
                return i
            elif x > seq[i] and x < seq[i+1]:
                return i+1
            elif x < seq[0]:
                return 0
        return len(seq)
  s28.py: |
    def search(x, seq):
        i = 0
        # go through the list until
        for elem in seq:
            pass
  s29.py: |
    def search(seq, x):
        n = 0
        while n < len(seq) and seq[n] < x:
            n += 1
        return n
  s30.py: |
    def search(x, seq):
        for i, elem in enumerate(seq):
            if x <= elem:
                return i
            elif i == len(seq) - 1:
                return i + 1
  s31.py: |
    def search(x, seq):
        for i in range(len(seq)+1):
            if seq[i] >= x:
                return i
        return len(seq)
  s32.py: |
    def search(x, seq):
        for elem, i in enumerate(seq):
            if x <= elem:
                return i
        return len(seq)
  s33.py: |
    def search(x, seq):
        if len(seq) = 0:
            return 0
        for j in range(len(seq)):
            if x <= seq[j]:
                return j
        return len(seq)
  s34.py: |
    def search(x, seq):
        diffs = [abs(x - y) for y in seq]
        closest = diffs.index(min(diffs))
        return closest
  s35.py: |
    def search(x, seq):
        result = len(seq)
        for i in range(len(seq)):
            if x <= seq[i]:
                result = i
        return result
  s36.py: |
    def search(x, seq):
        for i in range(len(seq)):
            if seq[i] > x:
                print("insert at", i)
                break
        else:
            print("insert at", len(seq))
  s37.py: |
    def search(x, seq):
        new = tuple(seq) + (x)
        return sorted(new).index(x)
  s38.py: |
    def search(x, seq):
        p = len(seq) - 1
        while p > 0 and seq[p] >= x:
            p -= 1
        return p + 1
  s39.py: |
    def search(x, seq):
        for number in seq:
            if number >= x:
                return number
        return len(seq)
  s40.py: |
    def search(x, seq):
        if seq == () or []:
            return 0
        elif x < seq[0]:
            return 0
        elif x >= seq[len(seq)-1]:
            return len(seq)
        counter = 0
        for i in seq:
            if x > i:
                counter =+ 1
        return counter
