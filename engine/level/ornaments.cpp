#include "engine/level/placement.h"

#include "engine/level/checks.h"

#include <algorithm>

namespace mw {
namespace {

/// The bytes of the first characters of a UTF-8 text, as many as a sign holds.
std::size_t bytesThatFitSign(const std::string& text) {
    int characters = 0;
    const auto startsOneTooMany = [&](unsigned char byte) {
        return (byte & 0xc0U) != 0x80 && ++characters > longestSign;
    };
    return std::ranges::find_if(text, startsOneTooMany) - text.begin();
}

Message messageAbout(const Ornament& ornament, const char* pattern) {
    return {pattern, {std::to_string(ornament.at.x), std::to_string(ornament.at.y)}};
}

} // namespace

void checkOrnaments(const Survey& survey, Problems& problems) {
    for (int index = 0; const Ornament& prop : survey.level.props) {
        const KeyPath key{"props", std::to_string(index++)};
        if (!survey.maze.contains(prop.at)) {
            const Message message = messageAbout(prop, translatable("The prop at %1, %2 is outside the maze"));
            problems.push_back({ProblemCode::OutOfRange, message, {}, key});
        } else if (!isSolid(survey.maze[prop.at])) {
            const Message message =
                messageAbout(prop, translatable("The prop at %1, %2 needs a wall or void to stand on"));
            problems.push_back({ProblemCode::PropOnFloor, message, {prop.at}, key});
        }
    }
    for (int index = 0; const Ornament& sign : survey.level.signs) {
        const std::string place = std::to_string(index++);
        if (!survey.maze.contains(sign.at)) {
            const Message message = messageAbout(sign, translatable("The sign at %1, %2 is outside the maze"));
            problems.push_back({ProblemCode::OutOfRange, message, {}, {"signs", place}});
        } else if (bytesThatFitSign(sign.what) < sign.what.size()) {
            Message message = messageAbout(sign, translatable("The sign at %1, %2 has more than %3 characters"));
            message.arguments.push_back(std::to_string(longestSign));
            problems.push_back({ProblemCode::OutOfRange, message, {}, {"signs", place, "text"}});
        }
    }
}

Fix fixOrnament(Level level, const KeyPath& key) {
    std::vector<Ornament>& ornaments = key[0] == "props" ? level.props : level.signs;
    const auto faulty = ornaments.begin() + std::stoi(key[1]);
    if (key.back() == "text") {
        faulty->what.resize(bytesThatFitSign(faulty->what));
        return {{translatable("Shorten it")}, std::move(level)};
    }
    ornaments.erase(faulty);
    return {{translatable("Remove it")}, std::move(level)};
}

void putOrnament(std::vector<Ornament>& ornaments, const Ornament& ornament) {
    if (const auto old = std::ranges::find(ornaments, ornament.at, &Ornament::at); old != ornaments.end())
        *old = ornament;
    else
        ornaments.push_back(ornament);
}

Level withoutFallenProps(Level level, const Level& before) {
    std::erase_if(level.props, [&](const Ornament& prop) {
        return level.maze.contains(prop.at) && !isSolid(level.maze[prop.at]) && before.maze.contains(prop.at) &&
               isSolid(before.maze[prop.at]) && std::ranges::count(before.props, prop) > 0;
    });
    return level;
}

} // namespace mw
