#include "engine/formats/source_map.h"

#include "engine/formats/yaml/document.h"

namespace mw {
namespace {

const YamlNode* childAtStep(const YamlDocument& document, const YamlNode& node, const std::string& step) {
    if (step == fileRootStep)
        return &document.root();
    if (node.kind != YamlNode::Kind::List)
        return node.find(step);
    bool isIndex = false;
    const std::size_t index = QByteArray::fromStdString(step).toUInt(&isIndex);
    return isIndex && index < node.items.size() ? &node.items[index] : nullptr;
}

} // namespace

SourceMap::SourceMap(std::shared_ptr<const YamlDocument> document, const YamlNode& level, std::optional<MazeBlock> maze)
    : m_document(std::move(document)), m_level(&level), m_maze(maze) {}

const YamlNode* SourceMap::nodeAt(const KeyPath& path) const {
    const YamlNode* node = m_level;
    for (auto step = path.begin(); node != nullptr && step != path.end(); ++step)
        node = childAtStep(*m_document, *node, *step);
    return node;
}

TextPlace SourceMap::placeOf(const Problem& problem) const {
    if (m_level == nullptr)
        return {};
    const YamlNode* nearest = m_level;
    bool hasKey = !problem.key.empty();
    for (auto step = problem.key.begin(); hasKey && step != problem.key.end(); ++step) {
        const YamlNode* child = childAtStep(*m_document, *nearest, *step);
        hasKey = child != nullptr;
        nearest = hasKey ? child : nearest;
    }
    if (hasKey && problem.offsetInValue)
        return m_document->placeAt(m_document->offsetInText(*nearest, *problem.offsetInValue));
    if (!hasKey && m_maze && !problem.tiles.empty())
        return {m_maze->firstTile.line + problem.tiles.front().y, m_maze->firstTile.column + problem.tiles.front().x};
    if (const YamlNode* maze = nearest == m_level ? m_level->find("maze") : nullptr)
        nearest = maze;
    return m_document->placeAt(nearest->lead);
}

} // namespace mw
