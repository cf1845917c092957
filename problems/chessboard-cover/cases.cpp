// Many coverings are right, so a checker decides. The families stop at k = 8 to keep the data
// small.
#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using tromino::bilingual;
using tromino::Grid;
using tromino::reject;
using tromino::require;

struct Square {
    int row;
    int col;

    bool operator==(const Square&) const = default;
};

std::ostream& operator<<(std::ostream& out, Square square) {
    return out << '(' << square.row << ", " << square.col << ')';
}

// Marks and returns the squares that `start` reaches through edges without leaving its number.
std::vector<Square> piece_at(const Grid<int>& board, Square start, Grid<bool>& seen) {
    const int side = static_cast<int>(board.size());
    std::vector<Square> piece{start};
    seen[start.row][start.col] = true;
    for (std::size_t next = 0; next < piece.size(); ++next) {
        const auto [row, col] = piece[next];
        for (const Square near :
             {Square{row - 1, col}, {row, col - 1}, {row, col + 1}, {row + 1, col}}) {
            const bool inside =
                0 <= near.row && near.row < side && 0 <= near.col && near.col < side;
            if (inside && !seen[near.row][near.col] &&
                board[near.row][near.col] == board[row][col]) {
                seen[near.row][near.col] = true;
                piece.push_back(near);
            }
        }
    }
    return piece;
}

void check_squares(const Grid<int>& board, int side, Square special) {
    const std::size_t columns = board.empty() ? 0 : board[0].size();
    require(std::ssize(board) == side && columns == board.size(),
            bilingual("the board is {0} x {1}, not {2} x {2}",
                      "棋盘的大小是 {0} x {1}，而不是 {2} x {2}", board.size(), columns, side));
    require(board[special.row][special.col] == 0,
            bilingual("the special square {0} is covered: it holds {1}, not 0",
                      "特殊方格 {0} 被覆盖了：它的值是 {1}，而不是 0", special,
                      board[special.row][special.col]));
    for (int row = 0; row < side; ++row) {
        for (int col = 0; col < side; ++col) {
            const Square square{row, col};
            const int number = board[row][col];
            require(number != 0 || square == special,
                    bilingual("there is a gap at {0}: only the special square {1} may hold 0",
                              "方格 {0} 没有被覆盖：只有特殊方格 {1} 可以是 0", square, special));
            require(number >= 0,
                    bilingual("the square {0} holds {1}, but a tromino's number is positive",
                              "方格 {0} 的值是 {1}，但骨牌的编号必须是正数", square, number));
        }
    }
}

// `squares` are all those that hold `number`, in reading order.
void check_number(const Grid<int>& board, int number, const std::vector<Square>& squares,
                  Grid<bool>& seen) {
    const Square first = squares[0];
    const std::size_t joined = piece_at(board, first, seen).size();
    for (const Square square : squares) {
        if (seen[square.row][square.col]) {
            continue;
        }
        require(joined >= 3,
                bilingual("piece {0} is split: {1} is not joined to {2}",
                          "{0} 号骨牌是断开的：{1} 与 {2} 不相连", number, first, square));
        reject(bilingual("the number {0} is reused: the piece at {1} has it, and so has {2}",
                         "编号 {0} 被重复使用：{1} 处的骨牌用了它，{2} 处也用了它", number, first,
                         square));
    }
    require(joined >= 3, bilingual("piece {0} at {1} has {2} {3}, not 3",
                                   "{1} 处的 {0} 号骨牌占了 {2} 格，而不是 3 格", number, first,
                                   joined, joined == 1 ? "square" : "squares"));
    require(
        joined == 3,
        bilingual(
            "piece {0} at {1} has {2} squares, not 3, as if neighbouring pieces shared the number",
            "{1} 处的 {0} 号骨牌占了 {2} 格，而不是 3 格，可能是相邻的骨牌用了同一个编号", number,
            first, joined));
    require(first.row != squares[2].row && squares[2].row - first.row != 2,
            bilingual("piece {0} is straight, not an L: it covers {1}, {2} and {3}",
                      "{0} 号骨牌是一条直线，而不是 L 形：它覆盖了 {1}、{2} 和 {3}", number, first,
                      squares[1], squares[2]));
}

void check(int k, int row, int col, const Grid<int>& board) {
    const int side = 1 << k;
    check_squares(board, side, {row, col});
    std::map<int, std::vector<Square>> squares_of;
    for (int r = 0; r < side; ++r) {
        for (int c = 0; c < side; ++c) {
            squares_of[board[r][c]].push_back({r, c});
        }
    }
    squares_of.erase(0);
    Grid<bool> seen(side, std::vector<bool>(side));
    for (const auto& [number, squares] : squares_of) {
        check_number(board, number, squares, seen);
    }
}

}  // namespace

void tromino::define(Cases& cases) {
    cases.family("smallest", 4,
                 [](Random&, int index) { return std::tuple(1, index / 2, index % 2); });
    cases.family("each-quarter", 4, [](Random& random, int index) {
        const int row = (index / 2 * 2) + random.between(0, 1);
        const int col = (index % 2 * 2) + random.between(0, 1);
        return std::tuple(2, row, col);
    });
    // Where `<` and `<=` choose different quarters.
    cases.family("beside-the-centre", 4, [](Random&, int index) {
        const int half = 4 << index;
        return std::tuple(index + 3, half - (index / 2), half - (index % 2));
    });
    cases.family("corner", 4, [](Random&, int index) {
        const int last = (8 << index) - 1;
        return std::tuple(index + 3, index / 2 * last, index % 2 * last);
    });
    cases.family("off-the-diagonal", 6, [](Random& random, int index) {
        const std::vector<int> place = random.distinct(2, 0, (8 << index) - 1);
        return std::tuple(index + 3, place[0], place[1]);
    });
    cases.checker(check);
}
