#pragma once

#include "editor/document/document.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimer>

class QLabel;
class QFormLayout;
class QBoxLayout;

namespace mw {

/// One line of text, taken in on Enter, on leaving it, and when the document settles.
class LineField : public QLineEdit {
    Q_OBJECT

public:
    LineField(const Document& document, const QString& name);

    /// Leaves half-typed text alone.
    void showValue(const QString& value);

signals:
    void entered(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    void finishTyping();
};

/// Several lines, taken in after a pause in typing, on leaving them, and when the document settles.
class ProseField : public QPlainTextEdit {
    Q_OBJECT

public:
    ProseField(const Document& owner, const QString& name);

    /// Leaves half-typed text alone.
    void showValue(const QString& value);

signals:
    void entered(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    void finishTyping();

    QTimer m_pause;
    QString m_value;
};

/// A combo box that leaves the wheel to its form, so that scrolling changes no value.
class Chooser : public QComboBox {
public:
    Chooser() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// For a sentence under a control.
QLabel* makeHelpLabel();

/// Its items are in the order of Direction.
QComboBox* makeFacingChooser(const QString& name);

/// Adds an empty form, which scrolls when it must, to a column.
QFormLayout& addForm(QBoxLayout& column);
/// The label is also the control's accessible name.
void addField(QFormLayout& form, const QString& label, QWidget* control);

} // namespace mw
