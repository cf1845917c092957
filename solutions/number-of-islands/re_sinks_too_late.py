# Mistake: a cell is sunk only after its neighbours, so two land cells call each other for ever.
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, col: int) -> None:
            if not (0 <= row < rows and 0 <= col < columns) or grid[row][col] == "0":
                return
            sink(row - 1, col)
            sink(row + 1, col)
            sink(row, col - 1)
            sink(row, col + 1)
            grid[row][col] = "0"

        islands = 0
        for row in range(rows):
            for col in range(columns):
                if grid[row][col] == "1":
                    islands += 1
                    sink(row, col)
        return islands
