// What is precompiled. #include_next does not work in a main file, hence this one.
#include <bits/stdc++.h>
