// Many coverings are right, so a checker decides. The families stop at k = 8 to keep the data
// small.
#include <tromino/cases.hpp>

#include <algorithm>

namespace {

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
    require(std::ssize(board) == side && columns == board.size(), "the board is ", board.size(),
            " x ", columns, ", not ", side, " x ", side);
    require(board[special.row][special.col] == 0, "the special square ", special,
            " is covered: it holds ", board[special.row][special.col], ", not 0");
    for (int row = 0; row < side; ++row) {
        for (int col = 0; col < side; ++col) {
            const Square square{row, col};
            const int number = board[row][col];
            require(number != 0 || square == special, "there is a gap at ", square,
                    ": only the special square ", special, " may hold 0");
            require(number >= 0, "the square ", square, " holds ", number,
                    ", but a tromino's number is positive");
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
        require(joined >= 3, "piece ", number, " is split: ", first, " is not joined to ", square);
        reject("the number ", number, " is reused: the piece at ", first, " has it, and so has ",
               square);
    }
    require(joined == 3, "piece ", number, " at ", first, " has ", joined,
            joined == 1 ? " square" : " squares", ", not 3",
            joined > 3 ? ", as if neighbouring pieces shared the number" : "");
    require(first.row != squares[2].row && squares[2].row - first.row != 2, "piece ", number,
            " is straight, not an L: it covers ", first, ", ", squares[1], " and ", squares[2]);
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
