// Idea: write the preorder with # for each missing child; read it back by the same recursion.
// Time O(n), space O(n).
class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream tokens;
        write(root, tokens);
        return tokens.str();
    }

    TreeNode* deserialize(string data) {
        istringstream tokens(std::move(data));
        return read(tokens);
    }

private:
    static void write(const TreeNode* node, ostream& tokens) {
        if (node == nullptr) {
            tokens << "# ";
            return;
        }
        tokens << node->val << ' ';
        write(node->left, tokens);
        write(node->right, tokens);
    }

    static TreeNode* read(istream& tokens) {
        string token;
        tokens >> token;
        if (token == "#") {
            return nullptr;
        }
        auto* node = new TreeNode(stoi(token));
        node->left = read(tokens);
        node->right = read(tokens);
        return node;
    }
};
