#pragma once

#include "editor/document/document.h"
#include "editor/tools/ink.h"
#include "editor/tools/tool.h"

#include <memory>

namespace mw {

enum class ToolKind : std::uint8_t { Brush, Eraser, Ghost };

struct ToolInfo {
    ToolKind kind;
    /// Names its action and its icon.
    const char* key;
    const char* label;
    const char* help;
    char shortcut;
};

std::span<const ToolInfo> allTools();

/// The tools, and what the user has chosen: which tool, which ink, which kind of ghost.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Document& document, QObject* parent = nullptr);

    Tool& tool() const { return *m_tools.at(m_kind); }
    ToolKind kind() const { return m_kind; }
    const Ink& ink() const { return m_ink; }
    Personality personality() const { return m_personality; }

    void chooseTool(ToolKind kind);
    /// Each also takes up the tool that uses it.
    void chooseInk(const Ink& ink);
    void choosePersonality(Personality personality);

signals:
    void changed();

private:
    ToolKind m_kind = ToolKind::Brush;
    Ink m_ink = allInks().front();
    Personality m_personality = Personality::Hunter;
    std::map<ToolKind, std::unique_ptr<Tool>> m_tools;
};

} // namespace mw
