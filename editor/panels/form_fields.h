#pragma once

#include "editor/document/document.h"
#include "engine/level/result.h"
#include "engine/level/table.h"

#include <QColor>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimer>
#include <QToolButton>
#include <QWidget>

#include <functional>

class QBoxLayout;
class QCompleter;
class QFormLayout;
class QListWidget;
class QProgressBar;
class QSpinBox;

namespace mw {

/// Text controls claim Undo and Redo for a history of their own. The editor has one history, so they drop this event.
bool claimsHistoryKey(const QEvent* event);

/// One line of text. Each key makes a draft, which is committed on Enter or on leaving the field.
class LineField : public QLineEdit {
    Q_OBJECT

public:
    LineField(Document& document, const QString& name);

    /// Half-typed text stays until the typing ends.
    void showValue(const QString& value);
    /// In answer to typed(), in place of a draft. The reason is given only if the typing ends on this text.
    void refuse(const QString& reason) { m_refusal = reason; }
    /// Answers typed(): `draft` gets what `parse` reads, or none for blank text. Any other text is refused.
    template <typename Value>
    void onValue(const std::function<Result<Value, QString>(const QString&)>& parse,
                 const std::function<void(std::optional<Value>)>& draft) {
        connect(this, &LineField::typed, this, [this, parse, draft](const QString& typedText) {
            if (typedText.trimmed().isEmpty())
                draft(std::nullopt);
            else if (const auto value = parse(typedText))
                draft(*value);
            else
                refuse(value.error());
        });
    }
    /// The same, for one number in this range.
    void onNumber(const Field& range, const std::function<void(std::optional<int>)>& draft);
    void finishTyping();
    void cancelTyping();

signals:
    /// The listener drafts the change.
    void typed(const QString& text);
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;

    Document& m_document;

private:
    void showResult();

    QString m_value;
    QString m_refusal;
    bool m_isTyping = false;
};

/// Several lines. Each key makes a draft, which is committed after a pause or on leaving the field.
class ProseField : public QPlainTextEdit {
    Q_OBJECT

public:
    ProseField(Document& owner, const QString& name);

    /// Half-typed text stays until the typing ends.
    void showValue(const QString& value);

signals:
    /// The listener drafts the change.
    void typed(const QString& text);

protected:
    bool event(QEvent* event) override;

    Document& m_document;

private:
    QString typedText() const;
    void showResult();

    /// Active while the user is typing.
    QTimer m_pause;
    QString m_value;
};

/// A combo box that leaves the wheel to its form, so that scrolling changes no value.
class Chooser : public QComboBox {
public:
    explicit Chooser(const QString& name);

    /// Makes each pick one undo step, which `draft` drafts from the item's place.
    void onPick(Document& document, const std::function<void(int)>& draft);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// The heading of values that most people never need. It is checked while they show, and counts those that are changed.
class Fold : public QToolButton {
public:
    Fold(const QString& name, const QString& title);

    void showChanged(qsizetype count);

private:
    QString m_title;
};

/// For the style sheet, which colors by it: "own", "inherited" or "refused".
void setFieldState(QWidget* widget, const QString& state);

/// For a sentence under a control.
QLabel* makeHelpLabel(const QString& name = {});

/// The four ways to face, in the order of Direction.
Chooser* makeFacingChooser(const QString& name);
/// For a maze's width or height.
QSpinBox* makeSideBox(const QString& name, int least, int tiles);
/// A bar with no figure on it. `label` is its accessible name.
QProgressBar* makeProgressLine(const QString& name, const QString& label);
/// Pictures to choose from, in rows, each over its caption.
QListWidget* makePictureList(const QString& label, QSize pictureSize);
/// For an item of a list. It keeps its colors while it is selected.
QIcon pictureIcon(const QImage& picture);

/// Adds an empty form, which scrolls when it must, to a column.
QFormLayout& addForm(QBoxLayout& column);
/// The label is also the control's accessible name.
void addField(QFormLayout& form, const QString& label, QWidget* control);
void addHeading(QFormLayout& form, const QString& title);

/// A few lines of plain text under a panel's controls: help, or why input was refused. Empty, it takes no room.
class NoteLabel : public QLabel {
public:
    explicit NoteLabel(const QString& name);

    void explain(const QString& help) { showNote(help, false); }
    void refuse(const QString& reason) { showNote(reason, true); }

private:
    void showNote(const QString& note, bool isRefusal);
};

/// A color that may be left to the theme: a swatch that opens a chooser, its code to type, and a reset button.
/// The three are named `name` with `Swatch`, nothing and `Reset` after it.
class ColorField : public QWidget {
    Q_OBJECT

public:
    ColorField(Document& document, const QString& name, const QString& label);

    /// `inForce` is what is drawn, whether it is `own` or the theme's.
    void showValue(std::optional<Rgb> own, const QColor& inForce);

signals:
    /// The listener drafts the change. None hands it back to the theme.
    void chosen(std::optional<mw::Rgb> color);
    void refused(const QString& reason);

private:
    void openChooser();

    Document& m_document;
    QToolButton* m_swatch;
    LineField* m_code;
    QToolButton* m_reset;
    QString m_label;
    QColor m_inForce;
};

/// Every word of the rules' language, sorted.
QStringList ruleWords();

/// A ghost's rule as text. It completes the language's words and marks a fault where it stands.
class RuleField : public ProseField {
    Q_OBJECT

public:
    /// `faultLabel` says what is wrong.
    RuleField(Document& owner, const QString& name, NoteLabel& faultLabel);

    /// `usual` is the personality's rule, which holds while the ghost has none of its own.
    void showRule(const std::optional<std::string>& own, const std::string& usual);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    /// Selects the letters before the caret.
    QTextCursor begunWord() const;
    void offerWords();
    void complete(const QString& word);
    void markFault();
    void fitHeight();

    NoteLabel& m_faultLabel;
    QCompleter* m_completer;
    QString m_rule;
};

} // namespace mw
