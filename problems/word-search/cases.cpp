#include <tromino/cases.hpp>

#include <algorithm>

namespace {

using tromino::bilingual;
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

using Square = std::pair<int, int>;
using Path = std::vector<Square>;

// The unused squares that are one step from the end of the path.
Path steps(const Grid<char>& board, const Path& path) {
    const auto [row, col] = path.back();
    Path options{{row - 1, col}, {row, col - 1}, {row, col + 1}, {row + 1, col}};
    std::erase_if(options, [&](const Square& next) {
        return next.first < 0 || next.first >= std::ssize(board) || next.second < 0 ||
               next.second >= std::ssize(board[0]) || std::ranges::count(path, next) > 0;
    });
    return options;
}

Square any_square(Random& random, const Grid<char>& board) {
    const int row = random.between(0, static_cast<int>(board.size()) - 1);
    return {row, random.between(0, static_cast<int>(board[0].size()) - 1)};
}

// Goes on at random until the path has `length` squares or is trapped.
void wander(Random& random, const Grid<char>& board, Path& path, int length) {
    while (std::ssize(path) < length) {
        const Path options = steps(board, path);
        if (options.empty()) {
            return;
        }
        path.push_back(random.pick(options));
    }
}

Case spelt_along(const Grid<char>& board, const Path& path) {
    std::string word;
    for (const auto& [row, col] : path) {
        word += board[row][col];
    }
    return {board, word};
}

// Takes one from `budget` for each path from this square that spells a prefix of `word`.
void count_paths(Grid<char>& board, int row, int col, std::string_view word, int& budget) {
    if (budget < 0 || word.empty() || row < 0 || row >= std::ssize(board) || col < 0 ||
        col >= std::ssize(board[row]) || board[row][col] != word[0]) {
        return;
    }
    --budget;
    board[row][col] = '#';
    for (const auto& [down, right] : {Square{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
        count_paths(board, row + down, col + right, word.substr(1), budget);
    }
    board[row][col] = word[0];
}

// Without this, an input drawn from the bounds could be too much for plain backtracking in Python.
void few_paths(const Grid<char>& board, const std::string& word) {
    Grid<char> marked = board;
    int budget = 10'000;
    for (int row = 0; row < std::ssize(board); ++row) {
        for (int col = 0; col < std::ssize(board[row]); ++col) {
            count_paths(marked, row, col, word, budget);
        }
    }
    tromino::require(budget >= 0, bilingual("more than 10,000 paths spell a prefix of the word",
                                            "能拼出单词前缀的路径超过了 10,000 条"));
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_rows = cases.high("rows(board)");
    const int max_columns = cases.high("columns(board)");
    const int max_length = cases.high("len(word)");
    const std::string letters = cases.chars("word");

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
    cases.sweep_filter(few_paths);

    // A path that fills most of a board of few letters, so that many others fail before it: for
    // failures that are remembered, and marks that are not undone.
    cases.sweep([=](Random& random) {
        const std::vector<int> sides = random.ints(2, 3, 4);
        const std::string few = random.pick(std::vector<std::string>{"aB", "aaB", "aAb"});
        const Grid<char> board = random_board(random, sides[0], sides[1], few);
        Path path{any_square(random, board)};
        wander(random, board, path, random.between(6, 11));
        return spelt_along(board, path);
    });
    // One step of the path is illegal, though its letters are all there: it jumps, goes round an
    // edge, branches off from an earlier square, or comes back to one.
    cases.sweep([=](Random& random) {
        const int rows = random.between(2, max_rows);
        const int columns = random.between(2, max_columns);
        const Grid<char> board = random_board(random, rows, columns, letters);
        Path path{any_square(random, board)};
        wander(random, board, path, random.between(1, max_length - 1));
        const auto [row, col] = path.back();
        const int squares = rows * columns;
        const int next =
            ((row * columns) + col + random.pick(std::vector{1, squares - 1})) % squares;
        const Path jumps{any_square(random, board),
                         {next / columns, next % columns},
                         {row, columns - 1 - col},
                         {rows - 1 - row, col},
                         random.pick(steps(board, {random.pick(path)})),
                         random.pick(steps(board, {path.back()}))};
        path.push_back(random.pick(jumps));
        wander(random, board, path, random.between(1, max_length));
        return spelt_along(board, path);
    });
    // A loop of any length that closes on its first square, or stops just short of it: for marks
    // that miss the start, or cover only the last few squares.
    cases.sweep([=](Random& random) {
        const int rows = random.between(2, 4);
        const int columns = random.between(2, 5);
        Grid<char> board = random_board(random, rows, columns, letters);
        Path path{any_square(random, board)};
        wander(random, board, path, max_length - 1);
        while (std::ranges::count(steps(board, {path.back()}), path.front()) == 0) {
            path.pop_back();
        }
        if (random.between(0, 2) > 0) {
            path.push_back(path.front());
        }
        Case drawn = spelt_along(board, path);
        // A spare copy of the letter gets the word past a count of the letters.
        const auto [row, col] = any_square(random, board);
        if (std::ranges::count(path, Square(row, col)) == 0) {
            std::get<0>(drawn)[row][col] = std::get<1>(drawn).front();
        }
        return drawn;
    });
    // From the top row to the bottom one, for marks that share a bit or a number.
    cases.sweep([=](Random& random) {
        const int columns = max_columns - random.pick(std::vector{0, 0, 1, 3});
        const Grid<char> board = random_board(random, max_rows, columns, letters);
        Path path{{0, random.between(0, columns - 1)}};
        while (path.back().first < max_rows - 1) {
            wander(random, board, path, static_cast<int>(path.size()) + random.between(0, 1));
            Square below{path.back().first + 1, path.back().second};
            if (std::ranges::count(path, below) > 0 || below.first == max_rows) {
                break;
            }
            path.push_back(below);
        }
        wander(random, board, path, max_length);
        if (random.between(0, 1) == 0) {
            std::ranges::reverse(path);
        }
        return spelt_along(board, path);
    });

    // Nearly every path spells the start of the word. Its last two letters are there, but apart.
    cases.growth("dead-ends", [=](Random&, int n) {
        Grid<char> board(max_rows, std::vector(max_columns, 'a'));
        board.front().front() = board.back().back() = 'b';
        return Case(board, std::string(n - 2, 'a') + "bb");
    });
}
