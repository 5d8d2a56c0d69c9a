#pragma once

#include <QWidget>

#include <map>

class QPlainTextEdit;

namespace mw {

struct LineMark {
    bool isError = false;
    QString message;

    QColor color() const;
};

/// By line, counted from 1.
using LineMarks = std::map<int, LineMark>;

/// The numbers beside a text box's lines, with a dot for each line that has a problem.
class LineGutter : public QWidget {
public:
    /// `marks` must outlive it.
    LineGutter(QPlainTextEdit* text, const LineMarks& marks);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPlainTextEdit* m_text;
    const LineMarks& m_marks;
};

} // namespace mw
