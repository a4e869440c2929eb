/* A stand-in for the header that Visual Studio's old template includes. */
#pragma once
#include <stdio.h>
#include <stdlib.h>

typedef char TCHAR, _TCHAR;
#define _tmain main
#define _T(text) text
