import type { Language } from '../../model/results.ts';
import type { ProgramSample } from '../family.ts';

const inC: ProgramSample = {
  program: `#include <stdio.h>

int main(void) {
    int height = 0;
    printf("Height: ");
    scanf("%d", &height);
    for (int row = 1; row <= height; row++) {
        for (int column = height; column > 0; column--) putchar(column > row ? ' ' : '#');
        putchar('\\n');
    }
    return 0;
}
`,
  starter: `#include <stdio.h>

int main(void) {
    // Read a height, and print a staircase of that height.
    return 0;
}
`,
};

const inCpp: ProgramSample = {
  program: `#include <iostream>
#include <string>

int main() {
    int height = 0;
    std::cout << "Height: ";
    std::cin >> height;
    for (int row = 1; row <= height; row++) {
        std::cout << std::string(height - row, ' ') << std::string(row, '#') << '\\n';
    }
}
`,
  starter: `#include <iostream>

int main() {
    // Read a height, and print a staircase of that height.
}
`,
};

export function cSample(language: Language): ProgramSample {
  return language === 'c' ? inC : inCpp;
}
