#include "engine/formats/level_reader.h"

#include "engine/formats/yaml/scan.h"
#include "engine/level/message.h"

#include <QDir>

#include <algorithm>

namespace mw {
namespace {

QStringList namesOfFilesIn(const QString& folder) {
    QStringList names;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        names << file.baseName();
    return names;
}

const QStringList& looksKnownAt(const KeyPath& key) {
    static const QStringList sceneries = namesOfFilesIn(":/sceneries");
    static const QStringList props = namesOfFilesIn(":/props");
    return key.front() == "props" ? props : sceneries;
}

} // namespace

std::vector<Problem> unknownLooks(const Level& level) {
    std::vector<Problem> problems;
    const auto check = [&](const std::string& name, const KeyPath& key, const char* pattern) {
        if (const QStringList& known = looksKnownAt(key); !known.contains(QString::fromStdString(name)))
            problems.push_back({ProblemCode::UnknownLook,
                                {pattern, {excerpt(name).toStdString(), known.join(", ").toStdString()}},
                                {},
                                key});
    };
    if (!level.scenery.empty())
        check(level.scenery, {"scenery"},
              translatable("There is no scenery “%1”, so the plain one is shown. Choose from: %2."));
    for (int index = 0; const Ornament& prop : level.props)
        check(prop.what, {"props", std::to_string(index++), "kind"},
              translatable("There is no prop “%1”, so none is shown. Choose from: %2."));
    return problems;
}

std::vector<Fix> fixUnknownLook(Level level, const Problem& problem) {
    const KeyPath& key = problem.key;
    if (key.front() != "props" && key.front() != "scenery")
        return {};
    std::string& name = key.front() == "props" ? level.props[std::stoul(key[1])].what : level.scenery;
    const auto distance = [typed = excerpt(name).toLower().toStdString()](const QString& known) {
        return editDistance(typed, known.toStdString());
    };
    name = std::ranges::min(looksKnownAt(key), {}, distance).toStdString();
    return {{{translatable("Use “%1”"), {name}}, level}};
}

} // namespace mw
