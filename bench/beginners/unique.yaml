exercise:
  README.md: |
    # unique

    `remove_extras(lst)` returns a list without repeats, in order of first occurrence.
  examples.txt: |
    >>> remove_extras([1, 1, 1, 2, 3])
    [1, 2, 3]
    >>> remove_extras([1, 5, 1, 1, 3, 2])
    [1, 5, 3, 2]
    >>> remove_extras([])
    []
    >>> remove_extras([7])
    [7]
    >>> remove_extras([3, 4, 5, 1, 3])
    [3, 4, 5, 1]
    >>> remove_extras([2, 2, 2, 2])
    [2]
    >>> remove_extras([9, 4, 6])
    [9, 4, 6]
  exercise.yaml: |
    format: 1
    title: unique
    reference: solution.py
    languages: [python]

    checks:
      - id: examples
        kind: transcript
        file: examples.txt
      - id: generated
        kind: property
        step: "remove_extras(lst)"
        given:
          lst: { type: list, of: { type: integer, min: 0, max: 6 } }
  solution.py: |
    def remove_extras(lst):
        result = []
        for item in lst:
            if item not in result:
                result.append(item)
        return result
endless: [s15.py]
right:
  r1.py: |
    def remove_extras(lst):
        return list(dict.fromkeys(lst))
  r2.py: |
    def remove_extras(lst):
        return [x for i, x in enumerate(lst) if x not in lst[:i]]
  r3.py: |
    def remove_extras(lst):
        new = []
        for i in lst:
            if i in new:
                continue
            new += [i]
        return new
  r4.py: |
    def remove_extras(lst):
        if not lst:
            return []
        return [lst[0]] + remove_extras([x for x in lst if x != lst[0]])
  r5.py: |
    def remove_extras(lst):
        return sorted(set(lst), key=lst.index)
  r6.py: |
    def remove_extras(lst):
        c = lst[:]
        i = 0
        while i < len(c):
            if c[i] in c[:i]:
                del c[i]
            else:
                i += 1
        return c
wrong:
  s01.py: |
    def remove_extras(lst):
        new = []
        for i in lst:
            if i not in new:
                new += i
        return new
  s02.py: |
    def remove_extras(lst):
        return list(set(lst))
  s03.py: |
    def remove_extras(lst):
        for i in lst:
            if lst.count(i) > 1:
                lst.remove(i)
        return lst
  s04.py: |
    def remove_extras(lst):
        result = []
        for item in lst:
            if item not in result:
                result = result.append(item)
        return result
  s05.py: |
    def remove_extras(lst):
        output = [lst[0]]
        for x in lst[1:]:
            if x not in output:
                output.append(x)
        return output
  s06.py: |
    def remove_extras(lst):
        seen = []
        for n in lst:
            if n not in seen:
                seen.append(n)
            return seen
  s07.py: |
    def remove_extras(lst):
        new_lst = []
        for elem in lst:
            if elem not in lst:
                new_lst.append(elem)
        return new_lst
  s08.py: |
    def remove_extras(lst):
        a = []
        for b in lst:
            if not b in a:
                a.append(b)
        print(a)
  s09.py: |
    def remove_extras(lst):
        for i in range(len(lst)):
            for j in range(i+1, len(lst)):
                if lst[i] == lst[j]:
                    lst.pop(j)
        return lst
  s10.py: |
    def remove_extras(lst):
        newlist = []
        for num in lst:
            if num not in newlist:
                newlist.append(num)
        return new_list
  s11.py: |
    def remove_extras(lst):
        return [x for x in lst if lst.count(x) == 1]
  s12.py: |
    def remove_extras(lst):
        res = []
        for i in range(len(lst)-1):
            if lst[i] != lst[i+1]:
                res.append(lst[i])
        return res
  s13.py: |
    def remove_extras(lst):
        keep = ()
        for e in lst:
            if e not in keep:
                keep += (e,)
        return keep
  s14.py: |
    def remove_extras(lst):
        # your code here
        unique = []
        for i in lst:
            if i in unique:
                continue
            else:
                unique.append(i)
        return lst
  s15.py: |
    def remove_extras(lst):
        out = []
        i = 0
        while i < len(lst):
            if lst[i] not in out:
                out.append(lst[i])
                i += 1
        return out
  s16.py: |
    def remove_extras(lst):
        lst.reverse()
        for x in lst:
            if lst.count(x) > 1:
                lst.remove(x)
        return lst.reverse()
  s17.py: |
    def remove_extras(lst):
        l = []
        for i in range(1, len(lst)):
            if lst[i] not in l:
                l.append(lst[i])
        return l
  s18.py: |
    answer = []
    def remove_extras(lst):
        for thing in lst:
            if thing not in answer:
                answer.append(thing)
        return answer
  s19.py: |
    def remove_extras(lst):
        lst.sort()
        final = [lst[0]]
        for i in lst:
            if i != final[-1]:
                final.append(i)
        return final
  s20.py: |
    def remove_extras(lst):
        clean = []
        for v in lst:
            if v in clean:
                clean.append(v)
        return clean
  s21.py: |
    def remove_extras(lst):
        n = []
        for i in range(len(lst)):
            if lst[i] not in lst[i+1:]:
                n.append(lst[i])
        return n
  s22.py: |
    def remove_extra(lst):
        r = []
        for x in lst:
            if x not in r:
                r = r + [x]
        return r
  s23.py: |
    def remove_extras(lst):
        result = []
        for i in lst:
            if i not in result:
                result + [i]
        return result
  s24.py: |
    def remove_extras(lst):
        for element in lst:
            checked = []
            if element not in checked:
                checked.append(element)
        return checked
  s25.py: |
    def remove_extras(lst):
        copy = lst
        for i in copy:
            while copy.count(i) > 1:
                copy.pop(i)
        print(copy)
        return copy
  s26.py: |
    def remove_extras(lst):
        d = {}
        for k in lst:
            d[k] = 1
        return d.keys()
  s27.py: |
    def remove_extras(lst):
        if lst == []:
            return None
        if lst[0] in lst[1:]:
            return remove_extras(lst[1:])
        return [lst[0]] + remove_extras(lst[1:])
  s28.py: |
    def remove_extras(lst):
        new = []
        for i in range(len(lst)):
            if lst[i] not in new:
                new.append(i)
        return new
  s29.py: |
    def remove_extras(lst):
        singles = []
        for x in lst:
            count = 0
            # TODO count how many times
        return
  s30.py: |
    def remove_extras(lst):
        s = []
        for i in list:
            if i not in s:
                s.append[i]
        return s
  s31.py: |
    def remove_extras(lst):
        res = []
        for a in lst:
            found = False
            for b in res:
                if a == b:
                    found = True
                else:
                    found = False
            if found == False:
                res.append(a)
        return res
  s32.py: |
    def remove_extras(lst):
        got = []
        for x in lst:
            if x not in got:
                got.append(x)
            else:
                break
        return got
  s33.py: |
    def remove_extras(lst):
        mylist = []
        for i in lst
            if i not in mylist:
                mylist.append(i)
        return mylist
  s34.py: |
    def remove_extras(lst):
        i = 0
        while i < len(lst):
            if lst[i] in lst[:i]:
                del lst[i]
            i += 1
        return lst
  s35.py: |
    def remove_extras(lst):
        ans = []
        for ele in lst:
            if ele not in ans:
                ans.extend(ele)
                return ans
  s36.py: |
    def remove_extras(lst):
        kept = []
        for x in lst:
            if x not in kept:
                kept.append(x)
  s37.py: |
    def remove_extras(lst):
        new = []
        for x in lst:
            for y in new:
                if x != y:
                    new.append(x)
        return new
  s38.py: |
    def remove_extras(lst):
        t = []
        for i in range(0, len(lst) - 1):
            if lst[i] not in t:
                t += [lst[i]]
        #print(t)
        return t
  s39.py: |
    def remove_extras(lst):
        for i in lst:
            if lst.count(i) > 1:
                extra = i
        lst.remove(extra)
        return lst
  s40.py: |
    def remove_extras(lst):
        no_dups = []
        for value in lst:
            print("checking", value)
            if value not in no_dups:
                no_dups = no_dups + value
        return sorted(no_dups)
