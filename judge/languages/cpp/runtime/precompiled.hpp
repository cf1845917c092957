// What is precompiled. #include_next does not work in a main file, hence this one.
//
// GCC instantiates the templates that a precompiled header uses again in every compile, and these
// three headers make that a fifth slower. Their include guards keep them out.
#ifdef TROMINO_LEAN
#define _GLIBCXX_FILESYSTEM
#define _GLIBCXX_FUTURE
#define _GLIBCXX_REGEX
#endif

#include <bits/stdc++.h>
