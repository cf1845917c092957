"""Find Minimum in Rotated Sorted Array in each language: by halving, and by a scan."""

import pytest

# In each, the loop is on line 3.
HALVING = {
    "a.cpp": """class Solution { public: int findMin(vector<int>& nums) {
    int low = 0, high = nums.size() - 1;
    while (low < high) { int mid = (low + high) / 2;
        if (nums[mid] > nums[high]) low = mid + 1; else high = mid; }
    for (int i = 0; i < 2; i++) high = low;
    return nums[high]; } };""",
    "a.py": """def findMin(nums):
    low, high = 0, len(nums) - 1
    while low < high:
        mid = (low + high) // 2
        if nums[mid] > nums[high]: low = mid + 1
        else: high = mid
    for _ in range(2): high = low
    return nums[high]""",
    "a.java": """class Solution { public int findMin(int[] nums) {
    int low = 0, high = nums.length - 1;
    while (low < high) { int mid = (low + high) / 2;
        if (nums[mid] > nums[high]) low = mid + 1; else high = mid; }
    for (int i = 0; i < 2; i++) high = low;
    return nums[high]; } }""",
    "a.go": """func findMin(nums []int) int {
    low, high := 0, len(nums)-1
    for low < high { mid := (low + high) / 2
        if nums[mid] > nums[high] { low = mid + 1 } else { high = mid } }
    for i := 0; i < 2; i++ { high = low }
    return nums[high] }""",
    "a.js": """function findMin(nums) {
    let low = 0, high = nums.length - 1;
    while (low < high) { const mid = (low + high) >> 1;
        if (nums[mid] > nums[high]) low = mid + 1; else high = mid; }
    for (let i = 0; i < 2; i++) high = low;
    return nums[high]; }""",
    "a.rs": """impl Solution { pub fn find_min(nums: Vec<i32>) -> i32 {
    let (mut low, mut high) = (0, nums.len() - 1);
    while low < high { let mid = (low + high) / 2;
        if nums[mid] > nums[high] { low = mid + 1 } else { high = mid } }
    for _ in 0..2 { high = low }
    nums[high] } }""",
}
HALVING["a.ts"] = HALVING["a.js"].replace("(nums) {", "(nums: number[]): number {")
SCANNING = {
    "a.cpp": "class Solution { public: int findMin(vector<int>& a) { return ranges::min(a); } };",
    "a.py": "def findMin(nums):\n    return min(nums)",
    "a.java": "class Solution { int findMin(int[] a) { return IntStream.of(a).min().orElse(0); } }",
    "a.go": "func findMin(a []int) int { sort.Ints(a); return a[0] }",
    "a.js": "function findMin(nums) { return nums.reduce((a, b) => Math.min(a, b)); }",
    "a.ts": "function findMin(a: number[]) { return a.reduce((x, y) => Math.min(x, y)); }",
    "a.rs": "impl Solution { pub fn find_min(mut a: Vec<i32>) -> i32 { a.sort(); a[0] } }",
}
SLUG = "find-minimum-in-rotated-sorted-array"
_OTHERS = {"java": "java", "go": "go", "js": "javascript", "ts": "typescript", "rs": "rust"}
each_language = pytest.mark.parametrize(
    ("name", "language"),
    [
        ("a.cpp", "cpp"),
        ("a.py", "python"),
        *(pytest.param(f"a.{end}", name, marks=pytest.mark.slow) for end, name in _OTHERS.items()),
    ],
)
