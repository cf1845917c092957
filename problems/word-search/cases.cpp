#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using tromino::Grid;
using tromino::Random;
using Case = std::tuple<Grid<char>, std::string>;

Grid<char> board_of(const std::vector<std::string>& lines) {
    Grid<char> board;
    for (const std::string& line : lines) {
        board.emplace_back(line.begin(), line.end());
    }
    return board;
}

Grid<char> random_board(Random& random, int rows, int columns, std::string_view alphabet) {
    std::vector<std::string> lines(rows);
    for (std::string& line : lines) {
        line = random.text(columns, alphabet);
    }
    return board_of(lines);
}

// The letters along a random path, which starts afresh whenever it is trapped.
std::string random_path(Random& random, const Grid<char>& board, int length) {
    std::string word;
    while (std::ssize(word) < length) {
        word.clear();
        std::set<std::pair<int, int>> unused;
        for (int row = 0; row < std::ssize(board); ++row) {
            for (int col = 0; col < std::ssize(board[row]); ++col) {
                unused.emplace(row, col);
            }
        }
        std::vector<std::pair<int, int>> options(unused.begin(), unused.end());
        while (!options.empty() && std::ssize(word) < length) {
            const auto [row, col] = random.pick(options);
            word += board[row][col];
            unused.erase({row, col});
            options = {{row - 1, col}, {row, col - 1}, {row, col + 1}, {row + 1, col}};
            std::erase_if(options, [&](const auto& square) { return !unused.contains(square); });
        }
    }
    return word;
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_rows = cases.high("rows(board)");
    const int max_columns = cases.high("columns(board)");
    const int max_length = cases.high("len(word)");

    const std::vector<Case> traps{
        {board_of({"ab", "dc"}), "abcda"},                    // closes a loop
        {board_of({"abc"}), "ac"},                            // wraps round a row
        {board_of({"a", "b", "c"}), "ac"},                    // wraps round a column
        {board_of({"ax", "xb"}), "ab"},                       // steps diagonally
        {board_of({"xbx", "bax", "xxx"}), "abb"},             // branches
        {board_of({"abx", "xxx", "cba"}), "abc"},             // starts on the later a
        {board_of({"aab", "aax"}), "aaaab"},                  // needs the squares of a failed path
        {board_of({"fedcba"}), "abcdef"},                     // runs to the left
        {board_of({"e", "d", "c", "b", "a", "z"}), "abcde"},  // runs upwards
        {board_of({"aaa", "aaa"}), "aaaaaaa"},                // is longer than the board
    };
    cases.family("traps", static_cast<int>(traps.size()),
                 [traps](Random&, int index) { return traps[index]; });
    cases.family("whole-board", 2, [=](Random& random, int index) {
        const Grid<char> board = random_board(random, 3 + (2 * index), 5 - (2 * index), "ab");
        return Case(board, random_path(random, board, max_length));
    });
    cases.family("planted", 4, [=](Random& random, int index) {
        const Grid<char> board =
            random_board(random, max_rows - 3 + index, max_columns, index % 2 == 0 ? "aA" : "xyZ");
        return Case(board, random_path(random, board, max_length - 3 + index));
    });
    // The word's letters are all on the board, and its start can be spelt.
    cases.family("shuffled-end", 4, [=](Random& random, int index) {
        const Grid<char> board = random_board(random, max_rows, max_columns - 3 + index, "abCD");
        const std::string word = random_path(random, board, max_length);
        std::string end = word.substr(10);
        random.shuffle(end);
        return Case(board, word.substr(0, 10) + end);
    });
    // The naive worst case, cut down so that plain backtracking in Python passes with ease.
    cases.family("one-letter", 3, [=](Random&, int index) {
        const int side = index == 0 ? 4 : std::min(max_rows, max_columns);
        Grid<char> board(side, std::vector(side, 'a'));
        if (index == 2) {
            board[side - 1][side - 1] = board[side - 1][side - 2] = 'b';
        }
        const std::vector<std::string> words{std::string(max_length - 1, 'a') + 'b', "aaaaaaaaaab",
                                             "aaaaaaaaabab"};
        return Case(board, words[index]);
    });
}
