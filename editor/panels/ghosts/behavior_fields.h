#pragma once

#include "editor/document/document.h"
#include "engine/words/ghost_gallery.h"

#include <array>

class QBoxLayout;
class QComboBox;
class QFormLayout;
class QLabel;
class QToolButton;

namespace mw {

class LineField;
class RuleField;
class Toolbox;

/// The rows of a ghost's form that say how it behaves: the gallery, its numbers, and the rules as text.
class BehaviorFields : public QObject {
    Q_OBJECT

public:
    /// Adds its rows to `form`, which owns it. A mistake in a rule is explained in `notes`, so that no row moves.
    BehaviorFields(Document& document, Toolbox& toolbox, QFormLayout& form, QBoxLayout& notes);

    void showGhost(std::optional<GhostIndex> ghost);

signals:
    void refused(const QString& reason);

private:
    struct Number {
        QLabel* caption = nullptr;
        LineField* field = nullptr;
    };

    void addGallery();
    void addNumbers();
    RuleField* addRule(const QString& name, const QString& label, QBoxLayout& notes);
    void addWaypoints();
    void showNumbers(const BehaviorSettings& settings);
    void choose(Behavior behavior);
    /// None, with the field told why, unless the text is a number in range.
    static std::optional<int> numberFrom(const QString& text, const BehaviorNumber& range, LineField& field);
    void takeSpeed(const QString& text);
    void takeSight(const QString& text);
    void takeNumber(std::size_t place, const QString& text);
    void draft(const QString& label, const std::function<void(GhostSpec&)>& edit);

    Document& m_document;
    Toolbox& m_toolbox;
    QFormLayout& m_form;
    std::optional<GhostIndex> m_ghost;
    Behavior m_behavior = Behavior::OwnRule;
    QComboBox* m_gallery;
    QLabel* m_sentence;
    LineField* m_speed;
    LineField* m_sight;
    std::array<Number, mostBehaviorNumbers> m_numbers;
    RuleField* m_chase = nullptr;
    RuleField* m_scatter = nullptr;
    QLabel* m_words;
    QToolButton* m_waypoints;
};

} // namespace mw
