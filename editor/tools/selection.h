#pragma once

#include "editor/document/document.h"
#include "editor/tools/clip.h"
#include "editor/tools/tool.h"

namespace mw {

/// The selected rectangle. Once moved or turned it floats: what it covers comes back when it moves on.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    /// It may hang over the maze's edge while it floats.
    const QRect& area() const { return m_document.choice().area(); }
    bool isEmpty() const { return area().isEmpty(); }
    void select(const QRect& area);
    void clear() { select({}); }

    /// Makes a draft, for the caller to commit.
    void dragTo(QPoint corner);
    /// Each of these is one undo step.
    void turn(Turn turn);
    void erase();
    Clip contents() const;

signals:
    void changed();

private:
    struct Floating {
        Clip clip;
        /// The level with the clip on it. Any other edit ends the floating.
        Level shown;
    };

    Floating& lift();
    void show(Floating& floating, QPoint corner, const QString& label);
    /// The nearest corner that keeps as much of the clip in the maze as can be.
    QPoint keptInside(QPoint corner, const Clip& clip) const;
    void followDocument();

    Document& m_document;

    std::optional<Floating> m_floating;
};

/// Drags out a selection, or moves the one under the pointer.
class SelectTool : public Tool {
public:
    explicit SelectTool(Selection& selection) : m_selection(selection) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void cancel() override;
    QString hint(const Pointer& pointer) const override;

private:
    Selection& m_selection;
    Cell m_anchor;
    /// Where the selection's corner was, if this gesture moves it.
    std::optional<QPoint> m_movedFrom;
};

} // namespace mw
