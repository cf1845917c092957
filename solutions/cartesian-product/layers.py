# Idea: start with one empty selection, and extend every selection by each list in turn.
# Time O(n * P) for n lists and P selections if each list has two values or more, space O(n * P).
class Solution:
    def cartesianProduct(self, lists: List[List[int]]) -> List[List[int]]:
        selections = [[]]
        for values in lists:
            selections = [[*start, value] for start in selections for value in values]
        return selections
