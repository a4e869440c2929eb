exercise:
  README.md: |
    # js-runs

    `runs(items)` run-length encodes an array into [value, count] pairs.
  examples.txt: |
    >>> runs([1, 1, 2, 3, 3, 3])
    [[1, 2], [2, 1], [3, 3]]
    >>> runs(['a', 'a', 'b', 'a'])
    [['a', 2], ['b', 1], ['a', 1]]
    >>> runs([])
    []
    >>> runs([5])
    [[5, 1]]
    >>> runs([0, 0, 0, 0])
    [[0, 4]]
    >>> runs([1, 2, 3])
    [[1, 1], [2, 1], [3, 1]]
  exercise.yaml: |
    format: 1
    title: js-runs
    reference: solution.js
    languages: [javascript]

    checks:
      - id: examples
        kind: transcript
        file: examples.txt
      - id: generated
        kind: property
        step: "runs(items)"
        given:
          items: { type: list, of: { type: integer, min: 0, max: 3 } }
  solution.js: |
    function runs(items) {
      const result = [];
      for (const item of items) {
        const last = result[result.length - 1];
        if (last && last[0] === item) last[1] += 1;
        else result.push([item, 1]);
      }
      return result;
    }
right:
  r1.js: |
    function runs(arr) {
      let out = [], c = 1;
      for (let i = 0; i < arr.length; i++) {
        if (arr[i] === arr[i + 1]) c++;
        else { out.push([arr[i], c]); c = 1; }
      }
      return out;
    }
  r2.js: |
    const runs = (xs) => xs.reduce((acc, x) => {
      const last = acc[acc.length - 1];
      if (last && last[0] === x) last[1]++;
      else acc.push([x, 1]);
      return acc;
    }, []);
  r3.js: |
    function runs(a) {
      if (a.length === 0) return [];
      var n = 1;
      while (n < a.length && a[n] === a[0]) n++;
      return [[a[0], n]].concat(runs(a.slice(n)));
    }
endless: [s14.js, s18.js]
wrong:
  s01.js: |
    function runs(arr) {
      let out = [];
      let count = 1;
      for (let i = 1; i < arr.length; i++) {
        if (arr[i] === arr[i - 1]) count++;
        else { out.push([arr[i - 1], count]); count = 1; }
      }
      return out;
    }
  s02.js: |
    function runs(items) {
      const result = [];
      let current = items[0];
      let n = 0;
      for (const x of items) {
        if (x === current) {
          n++;
        } else {
          result.push([current, n]);
          current = x;
          n = 1;
        }
      }
      result.push([current, n]);
      return result;
    }
  s03.js: |
    function runs(a) {
      var counts = {};
      for (var i = 0; i < a.length; i++) {
        counts[a[i]] = (counts[a[i]] || 0) + 1;
      }
      return Object.entries(counts);
    }
  s04.js: |
    function runs(list) {
      let res = [];
      let c = 1;
      for (let i = 0; i < list.length; i++) {
        if (list[i] == list[i + 1]) {
          c++;
        } else {
          res.push([list[i], c]);
        }
      }
      return res;
    }
  s05.js: |
    function runs(arr) {
      let pairs = [], num = 1;
      for (let i = 0; i < arr.length; i++) {
        if (arr[i] === arr[i + 1]) num += 1;
        else { pairs.push(arr[i], num); num = 1; }
      }
      return pairs;
    }
  s06.js: |
    const runs = (xs) => {
      const r = [];
      xs.forEach(x => {
        if (r.length && r[r.length - 1][0] === x) r[r.length - 1][1]++;
        else r.push([x, 1]);
      });
      console.log(r);
    };
  s07.js: |
    function runs(arr) {
      let answer = [];
      for (let v in arr) {
        let last = answer[answer.length - 1];
        if (last && last[0] === v) last[1]++;
        else answer.push([v, 1]);
      }
      return answer;
    }
  s08.js: |
    function runs(data) {
      let out = [];
      let i = 0;
      while (i < data.length) {
        let j = i;
        while (j < data.length && data[j] === data[i]) j++;
        out.push([data[i], j - i]);
        i = j + 1;
      }
      return out;
    }
  s09.js: |
    function runs(arr) {
      let encoded = [];
      let count = 1;
      for (let i = 0; i < arr.lenght; i++) {
        if (arr[i] === arr[i + 1]) { count++; }
        else { encoded.push([arr[i], count]); count = 1; }
      }
      return encoded;
    }
  s10.js: |
    function runs(arr) {
      return arr.reduce((acc, x) => {
        const last = acc[acc.length - 1];
        if (last[0] === x) last[1] += 1;
        else acc.push([x, 1]);
        return acc;
      }, []);
    }
  s11.js: |
    function runs(values) {
      let output = [];
      let streak = 0;
      for (let k = 0; k < values.length; k++) {
        streak++;
        if (values[k] !== values[k + 1]) {
          output = output.push([values[k], streak]);
          streak = 0;
        }
      }
      return output;
    }
  s12.js: |
    function runs(arr) {
      const result = [];
      const count = 1;
      for (let i = 0; i < arr.length; i++) {
        if (arr[i] === arr[i + 1]) count++;
        else result.push([count, arr[i]]);
      }
      return result;
    }
  s13.js: |
    function runs(arr) {
      return [...new Set(arr)].map(v => [v, arr.filter(x => x === v).length]);
    }
  s14.js: |
    function runs(a) {
      let b = [];
      let i = 0;
      while (i < a.length) {
        let n = 1;
        while (a[i] === a[i + 1]) {
          n++;
        }
        b.push([a[i], n]);
        i++;
      }
      return b;
    }
  s15.js: |
    function runs(input) {
      var res = [];
      var cnt = 0;
      for (var i = 0; i < input.length; i++) {
        if (input[i] === input[i + 1]) {
          cnt++;
        } else {
          res.push([input[i], cnt]);
          cnt = 0;
        }
      }
      return res;
    }
  s16.js: |
    function runs(arr) {
      let groups = [];
      for (const el of arr) {
        if (groups.length > 0 && groups[groups.length - 1][0] === el) {
          groups[groups.length - 1][1]++;
        } else {
          groups.push([el, 1]);
        }
        return groups;
      }
    }
  s17.js: |
    function runs(arr) {
      let result = [];
      for (let i = 0; i < arr.length; i++) {
        // check if same as the next one
      }
    }
  s18.js: |
    function runs(arr) {
      let out = [];
      let count = 1;
      for (let i = 0; i <= arr.length; i++) {
        if (arr[i] = arr[i + 1]) {
          count++;
        } else {
          out.push([arr[i], count]);
          count = 1;
        }
      }
      console.log(out);
      return out;
    }
  s19.js: |
    function runs(things) {
      let list = [];
      for (let t of things) {
        if (list.length > 0 && list[-1][0] == t) {
          list[-1][1] += 1;
        } else {
          list.append([t, 1]);
        }
      }
      return list;
    }
  s20.js: |
    function runs(arr) {
      if (arr.length === 0) return [];
      let result = [];
      let prev = arr[0], total = 1;
      for (let i = 1; i < arr.length; i++) {
        if (arr[i] === prev) total++;
        else {
          result.push([prev, total]);
          total = 1;
        }
      }
      result.push([prev, total]);
      return result;
    }
