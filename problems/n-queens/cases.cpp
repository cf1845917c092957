// The bounds give all nine inputs, so this file only explains a wrong board.
#include <tromino/cases.hpp>

void tromino::define(Cases& cases) {
    cases.explainer([](int n, const std::vector<std::string>& board) {
        require(std::ssize(board) == n, "it has ", board.size(), " rows, not ", n);
        std::vector<std::pair<int, int>> queens;
        for (int row = 0; row < n; ++row) {
            const std::string& line = board[row];
            require(std::ssize(line) == n, "row ", row, " has ", line.size(), " squares, not ", n);
            require(line.find_first_not_of("Q.") == std::string::npos, "row ", row,
                    " holds something other than Q and .");
            for (int col = 0; col < n; ++col) {
                if (line[col] == 'Q') {
                    queens.emplace_back(row, col);
                }
            }
        }
        require(!queens.empty() || n == 1,
                "it has no queen at all, as if the board was changed after it was recorded");
        for (const auto& [row, col] : queens) {
            for (const auto& [later_row, later_col] : queens) {
                const int down = later_row - row;
                const int across = later_col - col;
                const bool attack =
                    down == 0 ? across > 0 : down > 0 && (across == 0 || std::abs(across) == down);
                const char* const line = down == 0 ? "row" : across == 0 ? "column" : "diagonal";
                require(!attack, "the queens at (", row, ", ", col, ") and (", later_row, ", ",
                        later_col, ") share a ", line);
            }
        }
        for (int row = 0; row < n; ++row) {
            const bool is_last = row > 0 && row == n - 1;
            require(board[row].find('Q') != std::string::npos, "row ", row, " has no queen",
                    is_last ? ", as if the board was recorded before its last row was filled" : "");
        }
    });
}
