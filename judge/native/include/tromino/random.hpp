// Random draws that give the same values on every platform: SplitMix64 and integers only.
// Never put two draws in one expression: C++ does not fix their order.
#pragma once

#include <cassert>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tromino {

class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    // Uniform over low..high, both included.
    template <class Integer>
    Integer between(Integer low, Integer high) {
        assert(low <= high);
        const auto base = static_cast<std::uint64_t>(low);
        const std::uint64_t span = static_cast<std::uint64_t>(high) - base + 1;
        std::uint64_t draw = bits();
        if (span == 0) {
            return static_cast<Integer>(base + draw);
        }
        // The first 2^64 mod span values would favour the low end.
        while (draw < (0 - span) % span) {
            draw = bits();
        }
        return static_cast<Integer>(base + (draw % span));
    }

    template <class Items>
    Items::value_type pick(const Items& items) {
        assert(!items.empty());
        return items[between<std::size_t>(0, items.size() - 1)];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[between<std::size_t>(0, left - 1)]);
        }
    }

    std::vector<int> ints(int count, int low, int high) {
        std::vector<int> values(static_cast<std::size_t>(count));
        for (int& value : values) {
            value = between(low, high);
        }
        return values;
    }

    // Floyd's sampling, then a shuffle.
    std::vector<int> distinct(int count, int low, int high) {
        assert(count <= 1LL + high - low);
        std::set<int> chosen;
        for (int left = count; left > 0; --left) {
            const int top = high - (left - 1);
            if (!chosen.insert(between(low, top)).second) {
                chosen.insert(top);
            }
        }
        std::vector<int> values(chosen.begin(), chosen.end());
        shuffle(values);
        return values;
    }

    std::string text(int length, std::string_view alphabet) {
        std::string letters(static_cast<std::size_t>(length), ' ');
        for (char& letter : letters) {
            letter = pick(alphabet);
        }
        return letters;
    }

private:
    std::uint64_t state_;
};

}  // namespace tromino
