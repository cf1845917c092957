"""The topics into which the well-known lists are divided."""

from judge.model.bilingual import Bilingual

# For each list, the place of each section's first problem, and the section's title.
_SECTIONS = {
    "neetcode150": (
        (1, "Arrays & Hashing", "数组与哈希"),
        (10, "Two Pointers", "双指针"),
        (15, "Sliding Window", "滑动窗口"),
        (21, "Stack", "栈"),
        (28, "Binary Search", "二分查找"),
        (35, "Linked List", "链表"),
        (46, "Trees", "树"),
        (61, "Tries", "字典树"),
        (64, "Heap / Priority Queue", "堆与优先队列"),
        (71, "Backtracking", "回溯"),
        (80, "Graphs", "图"),
        (93, "Advanced Graphs", "图论进阶"),
        (99, "1-D Dynamic Programming", "一维动态规划"),
        (111, "2-D Dynamic Programming", "二维动态规划"),
        (122, "Greedy", "贪心"),
        (130, "Intervals", "区间"),
        (136, "Math & Geometry", "数学与几何"),
        (144, "Bit Manipulation", "位运算"),
    ),
    "hot100": (
        (1, "Hashing", "哈希"),
        (4, "Two Pointers", "双指针"),
        (8, "Sliding Window", "滑动窗口"),
        (10, "Substrings", "子串"),
        (13, "Arrays", "普通数组"),
        (18, "Matrices", "矩阵"),
        (22, "Linked Lists", "链表"),
        (36, "Binary Trees", "二叉树"),
        (51, "Graphs", "图论"),
        (55, "Backtracking", "回溯"),
        (63, "Binary Search", "二分查找"),
        (69, "Stack", "栈"),
        (74, "Heap", "堆"),
        (77, "Greedy", "贪心算法"),
        (81, "Dynamic Programming", "动态规划"),
        (91, "Multidimensional Dynamic Programming", "多维动态规划"),
        (96, "Techniques", "技巧"),
    ),
}


def section_of(list_name: str, place: int) -> Bilingual | None:
    begun = [titles for first, *titles in _SECTIONS.get(list_name, ()) if first <= place]
    return Bilingual(*begun[-1]) if begun else None
