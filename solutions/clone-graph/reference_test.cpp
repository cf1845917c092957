#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

using Adjacency = vector<vector<int>>;

// Clones the graph, checks that the clone has nodes of its own, and reads it back.
template <class Solver>
Adjacency cloned(const Adjacency& graph) {
    vector<Node> originals(graph.size());
    for (int i = 0; i < ssize(graph); ++i) {
        originals[i].val = i + 1;
        for (const int other : graph[i]) {
            originals[i].neighbors.push_back(&originals[other - 1]);
        }
    }
    vector<Node*> copies{Solver().cloneGraph(originals.data())};
    EXPECT_EQ(copies[0]->val, 1);
    Adjacency result(graph.size());
    for (size_t i = 0; i < copies.size(); ++i) {
        for (Node* other : copies[i]->neighbors) {
            result.at(copies[i]->val - 1).push_back(other->val);
            if (ranges::find(copies, other) == copies.end()) {
                copies.push_back(other);
            }
        }
    }
    EXPECT_EQ(copies.size(), graph.size());
    for (Node* node : copies) {
        if (node == &originals.at(node->val - 1)) {
            ADD_FAILURE() << "node " << node->val << " is the original";
        } else {
            delete node;
        }
    }
    return result;
}

TEST(CloneGraph, CopiesKnownGraphs) {
    EXPECT_EQ(reference::Solution().cloneGraph(nullptr), nullptr);
    for (const Adjacency& graph :
         {Adjacency(1), Adjacency{{2}, {1}}, Adjacency{{2, 3}, {1, 3}, {1, 2, 4}, {3}}}) {
        EXPECT_EQ(cloned<reference::Solution>(graph), graph);
    }
}

TEST(CloneGraph, AgreesWithTwoPasses) {
    mt19937 random(133);
    for (int round = 0; round < 300; ++round) {
        Adjacency graph(1 + (random() % 9));
        for (int node = 1; node < ssize(graph); ++node) {
            const int parent = static_cast<int>(random() % node);
            for (int other = 0; other < node; ++other) {
                if (other == parent || random() % 3 == 0) {
                    graph[node].push_back(other + 1);
                    graph[other].push_back(node + 1);
                }
            }
        }
        ASSERT_EQ(cloned<reference::Solution>(graph), cloned<brute::Solution>(graph));
    }
}

}  // namespace
