# Mistake: an IndexError is trusted to mark the edge, but the index -1 is the far side of the map.
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        def sink(row: int, col: int) -> int:
            try:
                if grid[row][col] == 0:
                    return 0
            except IndexError:
                return 0
            grid[row][col] = 0
            around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            return 1 + sum(sink(r, c) for r, c in around)

        return max(sink(row, col) for row in range(len(grid)) for col in range(len(grid[0])))
