exercise:
  README.md: |
    # sort-age

    `sort_age(people)` returns a list of the (gender, age) tuples, oldest first. Ages are distinct. Do not use sort or sorted.
  examples.txt: |
    >>> sort_age([('F', 18), ('M', 23)])
    [('M', 23), ('F', 18)]
    >>> sort_age([('M', 35), ('F', 18), ('M', 23), ('F', 19), ('M', 30), ('M', 17)])
    [('M', 35), ('M', 30), ('M', 23), ('F', 19), ('F', 18), ('M', 17)]
    >>> sort_age([('F', 19)])
    [('F', 19)]
    >>> sort_age([])
    []
    >>> sort_age([('M', 0), ('F', 12), ('M', 40), ('F', 101)])
    [('F', 101), ('M', 40), ('F', 12), ('M', 0)]
    >>> sort_age([('F', 60), ('M', 30), ('F', 5)])
    [('F', 60), ('M', 30), ('F', 5)]
  exercise.yaml: |
    format: 1
    title: sort-age
    reference: solution.py
    languages: [python]

    checks:
      - id: examples
        kind: transcript
        file: examples.txt
      - id: generated
        kind: property
        step: "sort_age(people)"
        given:
          people: { type: list, max: 8, unique: 1, of: { type: tuple, of: [{ type: choice, of: [M, F] }, { type: integer, min: 0, max: 105 }] } }
      - id: no-sort
        kind: files
        forbid: { calls: [sort, sorted] }
  solution.py: |
    def sort_age(people):
        rest = list(people)
        result = []
        while rest:
            oldest = rest[0]
            for person in rest:
                if person[1] > oldest[1]:
                    oldest = person
            rest.remove(oldest)
            result.append(oldest)
        return result
right:
  r1.py: |
    def sort_age(people):
        p = list(people)
        for i in range(len(p)):
            for j in range(len(p)-1-i):
                if p[j][1] < p[j+1][1]:
                    p[j], p[j+1] = p[j+1], p[j]
        return p
  r2.py: |
    def sort_age(people):
        if not people:
            return []
        a = people[0][1]
        return sort_age([p for p in people if p[1] > a]) + [people[0]] + sort_age([p for p in people if p[1] < a])
  r3.py: |
    def sort_age(people):
        out = []
        while people:
            m = max(people, key=lambda p: p[1])
            people.remove(m)
            out.append(m)
        return out
  r4.py: |
    def sort_age(people):
        res = []
        for p in people:
            i = 0
            while i < len(res) and res[i][1] > p[1]:
                i += 1
            res.insert(i, p)
        return res
  r5.py: |
    def sort_age(people):
        res = [None] * len(people)
        for p in people:
            res[sum(q[1] > p[1] for q in people)] = p
        return res
  r6.py: |
    def sort_age(people):
        d = {age: g for g, age in people}
        l = []
        while d:
            a = max(d)
            l.append((d.pop(a), a))
        return l
wrong:
  s01.py: |
    def sort_age(people):
        result = []
        while people:
            oldest = people[0]
            for p in people:
                if p[1] < oldest[1]:
                    oldest = p
            people.remove(oldest)
            result.append(oldest)
        return result
  s02.py: |
    def sort_age(people):
        new = []
        for i in people:
            big = max(people, key=lambda x: x[1])
            new.append(big)
            people.remove(big)
        return new
  s03.py: |
    def sort_age(people):
        for i in range(len(people)-1):
            if people[i][1] < people[i+1][1]:
                people[i], people[i+1] = people[i+1], people[i]
        return people
  s04.py: |
    def sort_age(people):
        return people.sort(key=lambda p: p[1], reverse=True)
  s05.py: |
    def sort_age(people):
        out = []
        while len(people) > 0:
            m = max(people)
            out.append(m)
            people.remove(m)
        return out
  s06.py: |
    def sort_age(people):
        ans = []
        while people != []:
            old = people[0]
            for person in people:
                if person[1] > old[1]:
                    old = person
            ans += old
            people.remove(old)
        return ans
  s07.py: |
    def sort_age(people):
        n = len(people)
        for i in range(n):
            for j in range(n-i):
                if people[j][1] < people[j+1][1]:
                    people[j], people[j+1] = people[j+1], people[j]
        return people
  s08.py: |
    def sort_age(people):
        for a in range(len(people)):
            for b in range(a+1, len(people)):
                if people[b][1] > people[a][1]:
                    people[a] = people[b]
                    people[b] = people[a]
        return people
  s09.py: |
    def sort_age(people):
        final = []
        while lst:
            largest = lst[0]
            for e in lst:
                if e[1] > largest[1]:
                    largest = e
            lst.remove(largest)
            final.append(largest)
        return final
  s10.py: |
    def sort_age(people):
        ages = [p[1] for p in people]
        res = []
        while ages:
            res.append(max(ages))
            ages.remove(max(ages))
        return res
  s11.py: |
    def sort_age(people):
        for i in range(1, len(people)):
            j = i
            while j > 0 and people[j][1] > people[j-1][1]:
                people[j], people[j-1] = people[j-1], people[j]
                j -= 1
        print(people)
  s12.py: |
    def sort_age(people):
        ordered = [people[0]]
        for p in people[1:]:
            for i in range(len(ordered)):
                if p[1] > ordered[i][1]:
                    ordered.insert(i, p)
                    break
            else:
                ordered.append(p)
        return ordered
  s13.py: |
    def sort_age(people):
        s = []
        while people:
            top = people[0]
            for x in people:
                if x[1] > top[1]:
                    top = x
            s.append(top)
            people.remove(top)
            return s
  s14.py: |
    def sort_age(people):
        if len(people) == 1:
            return people
        oldest = max(people, key=lambda t: t[1])
        people.remove(oldest)
        return [oldest] + sort_age(people)
  s15.py: |
    def sort_age(people):
        new = []
        highest = 0
        for k in range(len(people)):
            for p in people:
                if p[1] > highest:
                    highest = p[1]
                    who = p
            new.append(who)
            people.remove(who)
        return new
  s16.py: |
    def sort_age(people):
        r = []
        while len(people) != 0:
            o = max(people, key=lambda q: q[1])
            r = r.append(o)
            people.remove(o)
        return r
  s17.py: |
    def sort_age(people):
        swapped = True
        while swapped:
            for i in range(len(people) - 1):
                if people[i][1] < people[i+1][1]:
                    people[i], people[i+1] = people[i+1], people[i]
                    swapped = True
        return people
  s18.py: |
    def sort_age(people):
        result = []
        for person in people:
            if result == [] or person[1] > result[0][1]:
                result.insert(0, person)
            else:
                result.append(person)
        return result
  s19.py: |
    def sort_age(people):
        for i in range(len(people)):
            for j in range(len(people)-1):
                if people[j][0] < people[j+1][0]:
                    temp = people[j]
                    people[j] = people[j+1]
                    people[j+1] = temp
        return people
  s20.py: |
    def sort_age(people):
        males = []
        females = []
        for p in people:
            if p[0] == "M":
                males.append(p)
            else:
                females.append(p)
        # now put them in order??
  s21.py: |
    def sort_age(people):
        l = []
        for age in range(100, 0, -1):
            for p in people:
                if p[1] == age:
                    l.append(p)
        return l
  s22.py: |
    def sort_age(people):
        done = []
        while len(people) > 1:
            best = 0
            for i in range(len(people)):
                if people[i][1] > people[best][1]:
                    best = i
            done.append(people.pop(best))
        return done
  s23.py: |
    def sort_age(people):
        a = []
        while people:
            y = min(people, key=lambda z: z[1])
            people.remove(y)
            a.append(y)
        return a.reverse()
  s24.py: |
    def sort_age(people):
        if people == []:
            return []
        pivot = people[0]
        older = [p for p in people if p[1] > pivot[1]]
        younger = [p for p in people if p[1] < pivot[1]]
        return sort_age(older) + pivot + sort_age(younger)
  s25.py: |
    def sort_age(people):
        new_list = []
        oldest = people[0]
        for i in people:
            if i[1] > oldest[1]:
                oldest = i
                new_list.append(oldest)
        return new_list
  s26.py: |
    def sort_age(people):
        out = []
        for p in people:
            for i in range(len(out)):
                if p[1] > out[i][1]:
                    out.insert(i, p)
                    break
        return out
  s27.py: |
    def sort_age(people):
        for i in range(len(people)):
            m = i
            for j in range(i+1, len(people)-1):
                if people[j][1] > people[m][1]:
                    m = j
            people[i], people[m] = people[m], people[i]
        return people
  s28.py: |
    def sort_age(people):
        sorted_people = []
        while people:
            biggest = people[0]
            for guy in people:
                if guy[1] > biggest:
                    biggest = guy
            people.remove(biggest)
            sorted_people.append(biggest)
        return sorted_people
  s29.py: |
    def sort_age(people):
        for i in range(len(people)):
            for j in range(len(people)):
                if people[i][1] > people[j][1]:
                    people[i][1], people[j][1] = people[j][1], people[i][1]
        return people
  s30.py: |
    def find_oldest(people):
        o = people[0]
        for p in people:
            if p[1] > o[1]:
                o = p
            return o

    def sort_age(people):
        res = []
        while people:
            o = find_oldest(people)
            res.append(o)
            people.remove(o)
        return res
  s31.py: |
    def sort_age(people):
        return people[::-1]
  s32.py: |
    def sort_age(people):
        d = {}
        for gender, age in people:
            d[age] = gender
        lst = []
        while d:
            a = max(d)
            lst.append((a, d.pop(a)))
        return lst
  s33.py: |
    def sort_age(people):
        x = []
        while people:
            big = people[0]
            for i in people:
                if i[1] > big[1]:
                    big = i
            people.remove(big)
            x.append(big)
        return people
  s34.py: |
    def sort_age(people):
        for i in range(len(people)):
            for j in range(len(people)-1-i):
                if people[j][1] > people[j+1][1]:
                    people[j], people[j+1] = people[j+1], people[j]
            print(people)
        return people
  s35.py: |
    def sort_age(people):
        answer = []
        for n in range(len(people)):
            age = people[0][1]
            for p in people:
                if p[1] > age:
                    age = p[1]
                    index = people.index(p)
            answer.append(people.pop(index))
        return answer
  s36.py: |
    def sort_age(people):
        new = ()
        for i in people:
            if i[1] >= max(people)[1]:
                new += i
                people.remove(i)
        return new
  s37.py: |
    def sort_age(people):
        res = [None] * len(people)
        for p in people:
            rank = 0
            for q in people:
                if q[1] >= p[1]:
                    rank += 1
            res[rank] = p
        return res
  s38.py: |
    def sort_age(people):
        ages = []
        for p in people:
            ages.append(p[1])
        ages = ages.sort()
        result = []
        for a in ages:
            for p in people:
                if p[1] == a:
                    result.append(p)
        return result
  s39.py: |
    def sort_age(people):
        result = []
        for i in range(len(people)):
            eldest = people[i]
            for j in people:
                if j[1] > eldest[1]:
                    eldest = j
            result.append(eldest)
        return result
  s40.py: |
    def sort_age(people):
        if len(people) < 2:
            return people
        first = max(people, key=lambda p: p[1])
        rest = people.remove(first)
        [first] + sort_age(rest)
