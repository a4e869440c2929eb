exercise:
  README.md: |
    # birthdays

    Birthdays are a tuple of (month, day) strings. `unique_day(day, birthdays)` and `unique_month(month, birthdays)` tell whether the day or month occurs exactly once. `contains_unique_day(month, birthdays)` tells whether the month has a day that is unique among all birthdays.
  examples.txt: |
    >>> unique_day('19', (('May', '15'), ('May', '19'), ('June', '15'), ('June', '16'), ('July', '16'), ('August', '1')))
    True
    >>> unique_day('15', (('May', '15'), ('May', '19'), ('June', '15'), ('June', '16'), ('July', '16'), ('August', '1')))
    False
    >>> unique_day('1', (('May', '15'), ('May', '19'), ('June', '15'), ('June', '16'), ('July', '16'), ('August', '1')))
    True
    >>> unique_month('July', (('May', '15'), ('May', '19'), ('June', '15'), ('June', '16'), ('July', '16'), ('August', '1')))
    True
    >>> unique_month('May', (('May', '15'), ('May', '19'), ('June', '15'), ('June', '16'), ('July', '16'), ('August', '1')))
    False
    >>> unique_month('March', (('May', '15'), ('May', '19'), ('June', '15'), ('June', '16'), ('July', '16'), ('August', '1')))
    False
    >>> contains_unique_day('May', (('May', '15'), ('May', '19'), ('June', '15'), ('June', '16'), ('July', '16'), ('August', '1')))
    True
    >>> contains_unique_day('June', (('May', '15'), ('May', '19'), ('June', '15'), ('June', '16'), ('July', '16'), ('August', '1')))
    False
    >>> unique_day('3', ())
    False
    >>> contains_unique_day('March', (('May', '15'),))
    False
    >>> contains_unique_day('May', (('May', '15'), ('May', '16')))
    True
  exercise.yaml: |
    format: 1
    title: birthdays
    reference: solution.py
    languages: [python]

    checks:
      - id: examples
        kind: transcript
        file: examples.txt
      - id: generated
        kind: property
        step: ["unique_day(day, birthdays)", "unique_month(month, birthdays)", "contains_unique_day(month, birthdays)"]
        given:
          day: { type: choice, of: ['1', '14', '15', '16', '19'] }
          month: { type: choice, of: [May, June, July, August] }
          birthdays: { type: tuple, max: 7, unique: true, of: { type: tuple, of: [{ type: choice, of: [May, June, July, August] }, { type: choice, of: ['1', '14', '15', '16', '19'] }] } }
  solution.py: |
    def unique_day(day, birthdays):
        count = 0
        for birthday in birthdays:
            if birthday[1] == day:
                count += 1
        return count == 1


    def unique_month(month, birthdays):
        count = 0
        for birthday in birthdays:
            if birthday[0] == month:
                count += 1
        return count == 1


    def contains_unique_day(month, birthdays):
        for birthday in birthdays:
            if birthday[0] == month and unique_day(birthday[1], birthdays):
                return True
        return False
right:
  r1.py: |
    def unique_day(day, birthdays):
        return [d for m, d in birthdays].count(day) == 1
    def unique_month(month, birthdays):
        return [m for m, d in birthdays].count(month) == 1
    def contains_unique_day(month, birthdays):
        return any(unique_day(d, birthdays) for m, d in birthdays if m == month)
  r2.py: |
    def matching(v, pos, bs):
        return tuple(filter(lambda b: b[pos] == v, bs))
    def unique_day(day, birthdays):
        return len(matching(day, 1, birthdays)) == 1
    def unique_month(month, birthdays):
        return len(matching(month, 0, birthdays)) == 1
    def contains_unique_day(month, birthdays):
        for b in matching(month, 0, birthdays):
            if unique_day(b[1], birthdays):
                return True
        return False
  r3.py: |
    from collections import Counter
    def unique_day(day, birthdays):
        return Counter(b[1] for b in birthdays)[day] == 1
    def unique_month(month, birthdays):
        return Counter(b[0] for b in birthdays)[month] == 1
    def contains_unique_day(month, birthdays):
        return month in {m for m, d in birthdays if unique_day(d, birthdays)}
  r4.py: |
    def unique_day(day, birthdays):
        n = 0
        for i in range(len(birthdays)):
            if birthdays[i][1] == day:
                n = n + 1
        if n == 1:
            return True
        else:
            return False
    def unique_month(month, birthdays):
        return unique_day(month, [(d, m) for m, d in birthdays])
    def contains_unique_day(month, birthdays):
        found = False
        for b in birthdays:
            if b[0] == month and unique_day(b[1], birthdays) == True:
                found = True
        return found
  r5.py: |
    def unique_day(day, birthdays):
        return sum(d == day for _, d in birthdays) == 1
    def unique_month(month, birthdays):
        return sum(m == month for m, _ in birthdays) == 1
    def contains_unique_day(month, birthdays):
        i = 0
        while i < len(birthdays):
            if birthdays[i][0] == month and unique_day(birthdays[i][1], birthdays):
                return True
            i += 1
        return False
  r6.py: |
    def unique_day(day, birthdays):
        days = ()
        for b in birthdays:
            days += (b[1],)
        return days.count(day) == 1
    def unique_month(month, birthdays):
        months = ()
        for b in birthdays:
            months += (b[0],)
        return months.count(month) == 1
    def contains_unique_day(month, birthdays):
        return len([b for b in birthdays if b[0] == month and unique_day(b[1], birthdays)]) > 0
wrong:
  s01.py: |
    def unique_day(day, birthdays):
        count = 0
        for b in birthdays:
            if b[1] == day:
                count += 1
        return count <= 1
    def unique_month(month, birthdays):
        count = 0
        for b in birthdays:
            if b[0] == month:
                count += 1
        return count <= 1
    def contains_unique_day(month, birthdays):
        for b in birthdays:
            if b[0] == month and unique_day(b[1], birthdays):
                return True
        return False
  s02.py: |
    def unique_day(day, birthdays):
        return [d for m, d in birthdays].count(day) == 1

    def unique_month(month, birthdays):
        return [m for m, d in birthdays].count(month) == 1

    def contains_unique_day(month, birthdays):
        for m, d in birthdays:
            if m == month:
                return unique_day(d, birthdays)
        return False
  s03.py: |
    def unique_day(day, birthdays):
        n = 0
        for i in birthdays:
            if day in i:
                n = n + 1
        if n == 1:
            return True
        else:
            return False
    def unique_month(month, birthdays):
        n = 0
        for i in birthdays:
            if day in i:
                n = n + 1
        if n == 1:
            return True
        else:
            return False
    def contains_unique_day(month, birthdays):
        for i in birthdays:
            if month in i:
                if unique_day(i[1], birthdays):
                    return True
        return False
  s04.py: |
    def unique_day(day, birthdays):
        return len([x for x in birthdays if x[1] == day]) == 1
    def unique_month(month, birthdays):
        return len([x for x in birthdays if x[0] == month]) == 1
    def contains_unique_day(month, birthdays):
        for x in birthdays:
            if x[0] == month and unique_day(x[1], birthdays):
                return True
  s05.py: |
    def unique_day(day, birthdays):
        return birthdays.count(day) == 1
    def unique_month(month, birthdays):
        return birthdays.count(month) == 1
    def contains_unique_day(month, birthdays):
        return unique_month(month, birthdays)
  s06.py: |
    def unique_day(day, birthdays):
        days = ()
        for date in birthdays:
            days += date[1]
        return days.count(day) == 1
    def unique_month(month, birthdays):
        months = ()
        for date in birthdays:
            months += date[0]
        return months.count(month) == 1
    def contains_unique_day(month, birthdays):
        for date in birthdays:
            if date[0] == month and unique_day(date[1], birthdays):
                return True
        return False
  s07.py: |
    def unique_day(day, birthdays):
        c = 0
        for bd in birthdays:
            if bd[1] == day:
                c += 1
        return c == 1

    def unique_month(month, birthdays):
        c = 0
        for bd in birthdays:
            if bd[1] == month:
                c += 1
        return c == 1

    def contains_unique_day(month, birthdays):
        return any(bd[0] == month and unique_day(bd[1], birthdays) for bd in birthdays)
  s08.py: |
    def unique_day(day, birthdays):
        total = 0
        for entry in birthdays:
            if entry[1] == day:
                total += 1
        return total == 1

    def unique_month(month, birthdays):
        return

    def contains_unique_day(month, birthdays):
        return
  s09.py: |
    def unique_day(day, birthdays):
        for m, d in birthdays:
            if d == day:
                return True
            else:
                return False
    def unique_month(month, birthdays):
        for m, d in birthdays:
            if m == month:
                return True
            else:
                return False
    def contains_unique_day(month, birthdays):
        for m, d in birthdays:
            if m == month and unique_day(d, birthdays):
                return True
            else:
                return False
  s10.py: |
    def unique_day(day, birthdays):
        found = [b for b in birthdays if b[1] == day]
        print(len(found) == 1)
    def unique_month(month, birthdays):
        found = [b for b in birthdays if b[0] == month]
        print(len(found) == 1)
    def contains_unique_day(month, birthdays):
        found = [b for b in birthdays if b[0] == month and unique_day(b[1], birthdays)]
        print(len(found) > 0)
  s11.py: |
    def unique_day(day, birthdays):
        return sum(1 for t in birthdays if t[1] == day) == 1
    def unique_month(month, birthdays):
        return sum(1 for t in birthdays if t[0] == month) == 1
    def contains_unique_day(month, birthdays):
        in_month = tuple(t for t in birthdays if t[0] == month)
        for t in in_month:
            if unique_day(t[1], in_month):
                return True
        return False
  s12.py: |
    def unique_day(day, birthdays):
        k = 0
        for i in range(len(birthdays)-1):
            if birthdays[i][1] == day:
                k += 1
        return k == 1
    def unique_month(month, birthdays):
        k = 0
        for i in range(len(birthdays)-1):
            if birthdays[i][0] == month:
                k += 1
        return k == 1
    def contains_unique_day(month, birthdays):
        for i in range(len(birthdays)-1):
            if birthdays[i][0] == month and unique_day(birthdays[i][1], birthdays):
                return True
        return False
  s13.py: |
    def unique_day(day, birthdays):
        l = []
        for x in birthdays:
            l += x[1]
        return l.count(day) == 1
    def unique_month(month, birthdays):
        l = []
        for x in birthdays:
            l.append(x[0])
        return l.count(month) == 1
    def contains_unique_day(month, birthdays):
        for x in birthdays:
            if x[0] == month:
                if unique_day(x[1], birthdays) == True:
                    return True
        return False
  s14.py: |
    def unique_day(day, birthdays):
        return list(map(lambda b: b[1], birthdays)).count(day) == 1
    def unique_month(month, birthdays):
        return list(map(lambda b: b[0], birthdays)).count(month) == 1
    def contains_unique_day(month, birthdays):
        for b in birthdays:
            if b[0] == month:
                result = unique_day(b[1], birthdays)
        return result
  s15.py: |
    def unique_day(day, birthdays):
        times = 0
        for pair in birthdays:
            if pair[1] == day:
                times += 1
            return times == 1
    def unique_month(month, birthdays):
        times = 0
        for pair in birthdays:
            if pair[0] == month:
                times += 1
        return times == 1
    def contains_unique_day(month, birthdays):
        for pair in birthdays:
            if pair[0] == month and unique_day(pair[1], birthdays):
                return True
        return False
  s16.py: |
    def count(value, pos, birthdays):
        return len([b for b in birthdays if b[pos] == value])
    def unique_day(day, birthdays):
        return count(day, 2, birthdays) == 1
    def unique_month(month, birthdays):
        return count(month, 1, birthdays) == 1
    def contains_unique_day(month, birthdays):
        return any(unique_day(b[2], birthdays) for b in birthdays if b[1] == month)
  s17.py: |
    def unique_day(day, birthdays):
        a = [i[1] for i in birthdays]
        if a.count(day) == 1:
            return "True"
        return "False"
    def unique_month(month, birthdays):
        a = [i[0] for i in birthdays]
        if a.count(month) == 1:
            return "True"
        return "False"
    def contains_unique_day(month, birthdays):
        for i in birthdays:
            if i[0] == month and unique_day(i[1], birthdays):
                return "True"
        return "False"
  s18.py: |
    def unique_day(day, birthdays):
        d = {}
        for m, x in birthdays:
            d[x] = d.get(x, 0) + 1
        return d[day] == 1
    def unique_month(month, birthdays):
        d = {}
        for m, x in birthdays:
            d[m] = d.get(m, 0) + 1
        return d[month] == 1
    def contains_unique_day(month, birthdays):
        return True in [unique_day(x, birthdays) for m, x in birthdays if m == month]
  s19.py: |
    def unique_day(day, birthdays):
        return [b[1] for b in birthdays].count(day) == 1
    def unique_month(month, birthdays):
        return [b[0] for b in birthdays].count(month) == 1
    def contains_unique_day(month, birthdays):
        days = [b[1] for b in birthdays if b[0] == month]
        for d in days:
            if unique_day(d):
                return True
        return False
  s20.py: |
    def unique_day(day, birthdays):
        i = 0
        hits = 0
        while i < len(birthdays):
            if birthdays[i][1] == day:
                hits += 1
                i += 1
        return hits == 1
    def unique_month(month, birthdays):
        i = 0
        hits = 0
        while i < len(birthdays):
            if birthdays[i][0] == month:
                hits += 1
            i += 1
        return hits == 1
    def contains_unique_day(month, birthdays):
        for b in birthdays:
            if b[0] == month and unique_day(b[1], birthdays):
                return True
        return False
  s21.py: |
    def unique_day(day, birthdays):
        seen = False
        for _, d in birthdays:
            if d == day:
                if seen:
                    return False
                seen = True
        return True
    def unique_month(month, birthdays):
        seen = False
        for m, _ in birthdays:
            if m == month:
                if seen:
                    return False
                seen = True
        return True
    def contains_unique_day(month, birthdays):
        for m, d in birthdays:
            if m == month and not unique_day(d, birthdays):
                return False
        return True
  s22.py: |
    def unique_day(day, birthdays):
        same = [p for p in possible_birthdays if p[1] == day]
        return len(same) == 1
    def unique_month(month, birthdays):
        same = [p for p in possible_birthdays if p[0] == month]
        return len(same) == 1
    def contains_unique_day(month, birthdays):
        same = [p for p in possible_birthdays if p[0] == month and unique_day(p[1], birthdays)]
        return len(same) >= 1
  s23.py: |
    def unique_day(day, birthdays):
        num = 0
        for date in birthdays:
            if date[1] == day: num += 1
        return num == 1
    def unique_month(month, birthdays):
        num = 0
        for date in birthdays:
            if date[0] == month: num += 1
        return num == 1
    def contains_unique_day(month, birthdays):
        for date in birthdays:
            if unique_day(date[1], birthdays):
                return True
        return False
  s24.py: |
    def unique_day(day, birthdays):
        return len(filter(lambda x: x[1] == day, birthdays)) == 1
    def unique_month(month, birthdays):
        return len(filter(lambda x: x[0] == month, birthdays)) == 1
    def contains_unique_day(month, birthdays):
        return len(filter(lambda x: x[0] == month and unique_day(x[1], birthdays), birthdays)) > 0
  s25.py: |
    def unique_day(day, birthdays):
        for b in birthdays:
            counter = 0
            if b[1] == day:
                counter += 1
        return counter == 1
    def unique_month(month, birthdays):
        for b in birthdays:
            counter = 0
            if b[0] == month:
                counter += 1
        return counter == 1
    def contains_unique_day(month, birthdays):
        for b in birthdays:
            if b[0] == month:
                return unique_day(b[1], birthdays)
  s26.py: |
    def unique_day(day, birthdays):
        if [y for x, y in birthdays].count(day) == 1:
            return True
        return false
    def unique_month(month, birthdays):
        if [x for x, y in birthdays].count(month) == 1:
            return True
        return false
    def contains_unique_day(month, birthdays):
        for x, y in birthdays:
            if x == month and unique_day(y, birthdays):
                return True
        return false
  s27.py: |
    def unique_day(day, birthdays):
        all_days = []
        for b in birthdays:
            all_days = all_days.append(b[1])
        return all_days.count(day) == 1
    def unique_month(month, birthdays):
        all_months = []
        for b in birthdays:
            all_months = all_months.append(b[0])
        return all_months.count(month) == 1
    def contains_unique_day(month, birthdays):
        pass
  s28.py: |
    def unique_day(day, birthdays):
        return [e[1] for e in birthdays].count(day) == 1
    def unique_month(month, birthdays):
        return [e[0] for e in birthdays].count(month) == 1
    def contains_unique_day(month, birthdays):
        n = 0
        for e in birthdays:
            if e[0] == month and unique_day(e[1], birthdays):
                n += 1
        return n == 1
  s29.py: |
    def unique_day(day, birthdays):
        s = 0
        for m, d in birthdays:
            if day in d:
                s += 1
        return s == 1
    def unique_month(month, birthdays):
        s = 0
        for m, d in birthdays:
            if month in m:
                s += 1
        return s == 1
    def contains_unique_day(month, birthdays):
        for m, d in birthdays:
            if month in m and unique_day(d, birthdays):
                return True
        return False
  s30.py: |
    def unique_day(day, birthdays):
        return day in [b[1] for b in birthdays]
    def unique_month(month, birthdays):
        return month in [b[0] for b in birthdays]
    def contains_unique_day(month, birthdays):
        return unique_month(month, birthdays) and unique_day(day, birthdays)
  s31.py: |
    count = 0
    def unique_day(day, birthdays):
        for i in birthdays:
            if i[1] == day:
                count += 1
        return count == 1
    def unique_month(month, birthdays):
        for i in birthdays:
            if i[0] == month:
                count += 1
        return count == 1
    def contains_unique_day(month, birthdays):
        for i in birthdays:
            if i[0] == month and unique_day(i[1], birthdays):
                return True
        return False
  s32.py: |
    def unique_day(day, birthdays):
        matches = [b for b in birthdays if b[1] == day]
        if len(matches) > 1:
            return False
        elif len(matches) == 1:
            return True
    def unique_month(month, birthdays):
        matches = [b for b in birthdays if b[0] == month]
        if len(matches) > 1:
            return False
        elif len(matches) == 1:
            return True
    def contains_unique_day(month, birthdays):
        matches = [b for b in birthdays if b[0] == month and unique_day(b[1], birthdays)]
        return matches != []
  s33.py: |
    def unique_day(day, birthdays):
        z = 0
        for i in birthdays:
            if int(i[1]) == day:
                z += 1
        return z == 1
    def unique_month(month, birthdays):
        z = 0
        for i in birthdays:
            if i[0] == month:
                z += 1
        return z == 1
    def contains_unique_day(month, birthdays):
        for i in birthdays:
            if i[0] == month and unique_day(i[1], birthdays):
                return True
        return False
  s34.py: |
    def unique_day(day, birthdays):
        return tuple(d for m, d in birthdays).count(day) == 1
    def unique_month(month, birthdays):
        return tuple(m for m, d in birthdays).count(month) == 1
    def contains_unique_day(month, birthdays):
        for m, d in birthdays:
            if m == month and unique_day(d, birthdays):
                return True
            return False
  s35.py: |
    def unique_day(day, birthdays):
        occ = 0
        for item in birthdays:
            if item[1] == day:
                occ =+ 1
        return occ == 1
    def unique_month(month, birthdays):
        occ = 0
        for item in birthdays:
            if item[0] == month:
                occ =+ 1
        return occ == 1
    def contains_unique_day(month, birthdays):
        for item in birthdays:
            if item[0] == month and unique_day(item, birthdays):
                return True
        return False
  s36.py: |
    def unique_day(day, birthdays):
        lst = list(birthdays)
        for b in lst:
            if b[1] != day:
                lst.remove(b)
        return len(lst) == 1
    def unique_month(month, birthdays):
        lst = list(birthdays)
        for b in lst:
            if b[0] != month:
                lst.remove(b)
        return len(lst) == 1
    def contains_unique_day(month, birthdays):
        return any([unique_day(b[1], birthdays) for b in birthdays if b[0] == month])
  s37.py: |
    def unique_day(day, birthdays):
        days = [i[1] for i in birthdays]
        return len(set(days)) == len(days)
    def unique_month(month, birthdays):
        months = [i[0] for i in birthdays]
        return len(set(months)) == len(months)
    # ran out of time for the last one
  s38.py: |
    def unique_day(day, birthdays):
        tally = 0
        for b in birthdays:
            if b[1] == day:
                tally += 1
        print("tally", tally)
        return tally == 1
    def unique_month(month, birthdays):
        return len([b for b in birthdays if b[0] == month]) == 1
    def contains_unique_day(month, birthdays):
        for b in birthdays:
            if b[0] == month and unique_month(b[1], birthdays):
                return True
        return False
  s39.py: |
    def unique_day(day, birthdays):
        x = [b for b in birthdays if b[1] == day]
        if len(x) > 1:
            return False
        return True
    def unique_month(month, birthdays):
        x = [b for b in birthdays if b[0] == month]
        if len(x) != 1:
            return False
        return True
    def contains_unique_day(month, birthdays):
        x = [b for b in birthdays if b[0] == month]
        for b in x:
            if unique_day(b[1], birthdays):
                return True
        return False
  s40.py: |
    def unique_day(day, birthdays):
        return [j for i, j in birthdays].count(day) == 1
    def unique_month(month, birthdays):
        return [i for i, j in birthdays].count(month) == 1
    def contains_unique_day(month, birthdays):
        flag = False
        for i, j in birthdays:
            if i == month and unique_day(j, birthdays):
                flag == True
        return flag
