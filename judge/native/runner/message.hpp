// A request to the runner: KEY=VALUE fields, each ended by a NUL, and then an empty field.
#pragma once

#include <cstdio>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace runner {

class Message {
public:
    // Nothing at the end of the stream, or for a message with no field.
    static std::optional<Message> read(std::FILE* stream) {
        Message message;
        std::string field;
        for (int c = std::getc(stream); c != EOF; c = std::getc(stream)) {
            if (c != '\0') {
                field += static_cast<char>(c);
                continue;
            }
            if (field.empty()) {
                return message.fields_.empty() ? std::nullopt : std::optional(message);
            }
            const std::size_t equals = field.find('=');
            if (equals == std::string::npos) {
                throw std::invalid_argument("a field has no '=': " + field);
            }
            message.fields_[field.substr(0, equals)].push_back(field.substr(equals + 1));
            field.clear();
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<std::string> all(const std::string& key) const {
        const auto found = fields_.find(key);
        return found == fields_.end() ? std::vector<std::string>() : found->second;
    }

    [[nodiscard]] std::string text(const std::string& key) const {
        const std::vector<std::string> values = all(key);
        if (values.size() != 1) {
            throw std::invalid_argument("a request needs one field named " + key);
        }
        return values[0];
    }

    [[nodiscard]] long long number(const std::string& key) const { return std::stoll(text(key)); }

private:
    std::map<std::string, std::vector<std::string>> fields_;
};

}  // namespace runner
