exercise:
  README.md: |
    # top-k

    `top_k(lst, k)` returns the k greatest values, greatest first, repeats included; 0 <= k <= len(lst). Do not use sort or sorted.
  examples.txt: |
    >>> top_k([4, 5, 2, 3, 1, 6], 3)
    [6, 5, 4]
    >>> top_k([9, 9, 4, 9, 7, 9, 3, 1, 6], 5)
    [9, 9, 9, 9, 7]
    >>> top_k([4, 5, 2, 3, 1, 6], 6)
    [6, 5, 4, 3, 2, 1]
    >>> top_k([4, 5, 2], 0)
    []
    >>> top_k([7], 1)
    [7]
    >>> top_k([-3, -1, -8], 2)
    [-1, -3]
    >>> top_k([], 0)
    []
  exercise.yaml: |
    format: 1
    title: top-k
    reference: solution.py
    languages: [python]

    checks:
      - id: examples
        kind: transcript
        file: examples.txt
      - id: generated
        kind: property
        step: "top_k(lst, k)"
        given:
          lst: { type: list, of: { type: integer, min: -9, max: 9 } }
          k: { type: integer, min: 0, max: len(lst) }
      - id: no-sort
        kind: files
        forbid: { calls: [sort, sorted] }
  solution.py: |
    def top_k(lst, k):
        rest = list(lst)
        result = []
        for _ in range(k):
            greatest = max(rest)
            rest.remove(greatest)
            result.append(greatest)
        return result
right:
  r1.py: |
    def top_k(lst, k):
        if k == 0:
            return []
        i = lst.index(max(lst))
        return [lst[i]] + top_k(lst[:i] + lst[i+1:], k-1)
  r2.py: |
    def top_k(lst, k):
        c = lst[:]
        return [c.pop(c.index(max(c))) for _ in range(k)]
  r3.py: |
    def top_k(lst, k):
        for i in range(len(lst)):
            for j in range(i+1, len(lst)):
                if lst[j] > lst[i]:
                    lst[i], lst[j] = lst[j], lst[i]
        return lst[:k]
  r4.py: |
    def top_k(lst, k):
        r = []
        for x in lst:
            r.insert(len([y for y in r if y > x]), x)
        return r[:k]
  r5.py: |
    def top_k(lst, k):
        out = []
        while len(out) < k:
            big = lst[0]
            for e in lst:
                if e > big:
                    big = e
            lst.remove(big)
            out += [big]
        return out
  r6.py: |
    def top_k(lst, k):
        asc = []
        while lst:
            asc.append(min(lst))
            lst.remove(asc[-1])
        return asc[::-1][:k]
wrong:
  s01.py: |
    def top_k(lst, k):
        result = []
        for i in range(k):
            result.append(max(lst))
        return result
  s02.py: |
    def top_k(lst, k):
        out = []
        while len(out) <= k:
            m = max(lst)
            out.append(m)
            lst.remove(m)
        return out
  s03.py: |
    def top_k(lst, k):
        new = []
        for i in range(k):
            new += max(lst)
            lst.remove(max(lst))
        return new
  s04.py: |
    def top_k(lst, k):
        s = []
        while lst:
            big = lst[0]
            for e in lst:
                if e > big:
                    big = e
            lst.remove(big)
            s.append(big)
        return s[:k-1]
  s05.py: |
    def top_k(lst, k):
        ans = []
        for n in range(k):
            largest = 0
            for x in lst:
                if x > largest:
                    largest = x
            ans.append(largest)
            lst.remove(largest)
        return ans
  s06.py: |
    def top_k(lst, k):
        lst = lst.sort(reverse=True)
        return lst[:k]
  s07.py: |
    def top_k(lst, k):
        top = []
        for i in lst:
            if len(top) < k:
                top.append(max(lst))
                lst.remove(max(lst))
        return top
  s08.py: |
    def top_k(lst, k):
        r = []
        while k > 0:
            r.append(lst.pop(lst.index(max(lst))))
            k -= 1
        print(r)
  s09.py: |
    def top_k(lst, k):
        res = []
        for i in range(k):
            biggest = max(lst)
            res.append(biggest)
            lst.remove(biggest)
            return res
  s10.py: |
    def top_k(lst, k):
        for i in range(len(lst)):
            for j in range(len(lst)-1):
                if lst[j] > lst[j+1]:
                    lst[j], lst[j+1] = lst[j+1], lst[j]
        return lst[:k]
  s11.py: |
    def top_k(lst, k):
        a = []
        for i in range(1, k):
            a.append(max(lst))
            lst.remove(max(lst))
        return a
  s12.py: |
    def top_k(lst, k):
        final = []
        for _ in range(k):
            final.append(lst.pop(max(lst)))
        return final
  s13.py: |
    def top_k(lst, k):
        return [x for x in lst if x > k]
  s14.py: |
    def top_k(lst, k):
        output = []
        count = 0
        while count < k:
            output = output.append(max(lst))
            lst.remove(max(lst))
            count += 1
        return output
  s15.py: |
    def top_k(lst, k):
        got = []
        while len(got) < k:
            m = max(lst)
            got.append(m)
            lst = [v for v in lst if v != m]
        return got
  s16.py: |
    def top_k(lst, k):
        ordered = []
        while lst:
            ordered.append(max(lst))
            lst.remove(max(lst))
        return ordered
  s17.py: |
    def top_k(lst, k):
        l = []
        while True:
            l.append(max(lst))
            lst.remove(l[-1])
            if len(l) == k:
                break
        return l
  s18.py: |
    def top_k(lst, k):
        best = []
        while len(best) < k:
            if max(lst) not in best:
                best.append(max(lst))
        return best
  s19.py: |
    def top_k(lst, k):
        values = []
        for i in range(k):
            maximum = max(list)
            values.append(maximum)
            list.remove(maximum)
        return values
  s20.py: |
    def top_k(lst, k):
        for i in range(len(lst)-1):
            if lst[i] < lst[i+1]:
                lst[i], lst[i+1] = lst[i+1], lst[i]
        return lst[0:k]
  s21.py: |
    def top_k(lst, k):
        if k == 1:
            return [max(lst)]
        m = max(lst)
        lst.remove(m)
        return [m] + top_k(lst, k-1)
  s22.py: |
    def top_k(lst, k):
        res = []
        for i in range(k):
            max = max(lst)
            res.append(max)
            lst.remove(max)
        return res
  s23.py: |
    def top_k(lst, k):
        asc = []
        while lst:
            asc.append(min(lst))
            lst.remove(min(lst))
        return asc[-k:][::-1]
  s24.py: |
    def top_k(lst, k):
        # find the biggest k times
        biggest = lst[0]
        for i in lst:
            if i > biggest:
                biggest = i
  s25.py: |
    def top_k(lst, k):
        t = []
        for i in range(k):
            lst.remove(max(lst))
            t.append(max(lst))
        return t
  s26.py: |
    def top_k(lst, k):
        new = []
        while lst:
            high = lst[0]
            for num in lst:
                if num > high:
                    high = num
            new.append(high)
            lst.remove(high)
        return new[k]
  s27.py: |
    def top_k(lst, k):
        nums = set(lst)
        answer = []
        while nums and len(answer) < k:
            answer.append(max(nums))
            nums.remove(max(nums))
        return answer
  s28.py: |
    def top_k(lst, k):
        result = []
        highest = lst[0]
        for i in range(k):
            for x in lst:
                if x > highest:
                    highest = x
            result.append(highest)
            lst.remove(highest)
        return result
  s29.py: |
    def top_k(lst, k):
        o = []
        for i in k:
            o.append(max(lst))
            lst = lst.remove(max(lst))
        return o
  s30.py: |
    def top_k(lst, k):
        while len(lst) > k:
            lst.remove(min(lst))
        return lst
  s31.py: |
    def top_k(lst, k):
        n = len(lst)
        for i in range(n):
            for j in range(i, n):
                if lst[j] > lst[i]:
                    tmp = lst[i]
                    lst[i] = lst[j]
                    lst[j] = tmp
        return lst[:k+1]
  s32.py: |
    def top_k(lst, k):
        return sort_age(lst)[:k]
  s33.py: |
    def top_k(lst, k):
        chosen = []
        for i in range(k):
            pos = 0
            for j in range(len(lst)):
                if lst[j] > lst[pos]:
                    pos = j
            chosen.append(pos)
            del lst[pos]
        return chosen
  s34.py: |
    def top_k(lst, k):
        if k == 0:
            return []
        else:
            x = max(lst)
            lst.remove(x)
            return x + top_k(lst, k - 1)
  s35.py: |
    def top_k(lst, k):
        tops = []
        i = 0
        while i < k:
            tops.append(max(lst))
            lst.remove(max(lst))
        return tops
  s36.py: |
    def top_k(lst, k):
        new = []
        for i in range(len(lst)):
            for j in range(len(lst)):
                if lst[i] > lst[j]:
                    new.append(lst[i])
        print(new)
        return new[:k]
  s37.py: |
    def top_k(lst, k):
        for c in range(k):
            greatest = []
            g = max(lst)
            greatest.append(g)
            lst.remove(g)
        return greatest
  s38.py: |
    def top_k(lst, k):
        if lst == [] or k == 0:
            return None
        q = []
        for z in range(k):
            q.insert(0, max(lst))
            lst.remove(max(lst))
        return q
  s39.py: |
    def top_k(lst, k):
        res = []
        for i in range(k):
            m = lst[0]
            for x in lst:
                if x > m:
                    m = x
                res.append(m)
            lst.remove(m)
        return res
  s40.py: |
    def top_k(lst, k):
        for i in range(1, len(lst)):
            key = lst[i]
            j = i - 1
            while j > 0 and lst[j] < key:
                lst[j+1] = lst[j]
                j -= 1
            lst[j+1] = key
        return lst[:k]
