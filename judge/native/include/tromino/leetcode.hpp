// The names that a function-style solution finds ready, for tests, editors and linters.
#pragma once

#include <bits/stdc++.h>
#include <tromino/nodes.hpp>

using namespace std;
using tromino::ListNode;
using tromino::Node;
using tromino::TreeNode;
