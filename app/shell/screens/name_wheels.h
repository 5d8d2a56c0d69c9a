#pragma once

#include <QWidget>

#include <string>

namespace mw {

/// A name as a row of letters, each of which can be typed or spun.
class NameWheels : public QWidget {
    Q_OBJECT

public:
    explicit NameWheels(const QString& suggested);

    QString name() const;

signals:
    void accepted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int cursorWheel() const;
    void type(const QString& text);
    void erase();
    void spin(int steps);
    void showChange();

    std::u32string m_letters;
    /// One past the last wheel once that has been typed.
    int m_cursor = 0;
    /// Typing replaces a suggestion that has not been touched.
    bool m_isSuggestion = true;
};

} // namespace mw
