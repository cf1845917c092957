// Idea: write the tree level by level with its gaps, and fill the open places in the same order.
// Time O(n), space O(n).
class Codec {
public:
    string serialize(TreeNode* root) {
        string data;
        queue<TreeNode*> waiting;
        for (waiting.push(root); !waiting.empty(); waiting.pop()) {
            if (const TreeNode* node = waiting.front()) {
                data += to_string(node->val);
                waiting.push(node->left);
                waiting.push(node->right);
            }
            data += ',';
        }
        return data;
    }

    TreeNode* deserialize(string data) {
        istringstream tokens(std::move(data));
        TreeNode* root = nullptr;
        queue<TreeNode**> places;
        places.push(&root);
        for (string token; getline(tokens, token, ','); places.pop()) {
            if (!token.empty()) {
                auto* node = new TreeNode(stoi(token));
                *places.front() = node;
                places.push(&node->left);
                places.push(&node->right);
            }
        }
        return root;
    }
};
