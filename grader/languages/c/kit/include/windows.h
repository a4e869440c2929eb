/* A stand-in for the part of Windows' header that console programs use. Colours, the cursor and
 * sounds do nothing. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef void *HWND;
typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct {
  SHORT X, Y;
} COORD;
typedef struct {
  SHORT Left, Top, Right, Bottom;
} SMALL_RECT;
typedef struct {
  DWORD dwSize;
  BOOL bVisible;
} CONSOLE_CURSOR_INFO;
typedef struct {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
  COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define MAX_PATH 260
#define CP_UTF8 65001
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define FOREGROUND_BLUE 0x1
#define FOREGROUND_GREEN 0x2
#define FOREGROUND_RED 0x4
#define FOREGROUND_INTENSITY 0x8
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 0x4
#define TEXT(text) text

#ifdef __cplusplus
extern "C"
#endif
    void
    Sleep(DWORD milliseconds);

static __inline__ BOOL redink_does_nothing(int unused, ...) { return unused + 1; }

#define GetStdHandle(which) ((HANDLE)(which))
#define GetConsoleOutputCP() CP_UTF8
#define GetConsoleMode(console, mode) redink_does_nothing(0, console, *(mode) = 0)
#define GetConsoleCursorInfo(console, info) \
  redink_does_nothing(0, console, memset(info, 0, sizeof *(info)))
#define GetConsoleScreenBufferInfo GetConsoleCursorInfo
#define Beep(...) redink_does_nothing(0, __VA_ARGS__)
#define SetConsoleCP Beep
#define SetConsoleCursorInfo Beep
#define SetConsoleCursorPosition Beep
#define SetConsoleMode Beep
#define SetConsoleOutputCP Beep
#define SetConsoleTextAttribute Beep
#define SetConsoleTitle Beep
#define SetConsoleTitleA Beep
