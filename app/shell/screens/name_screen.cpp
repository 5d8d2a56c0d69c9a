#include "app/shell/screens/card_screen.h"

#include "app/play/input/menu_keys.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

constexpr int nameWheelCount = 10;
constexpr int nameWheelPitch = 44;
constexpr int nameArrowHeight = 28;
constexpr int nameLetterHeight = 52;
constexpr std::u32string_view wheelLetters = U" ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!";

QRectF nameWheelBox(int wheel) {
    return QRect(wheel * nameWheelPitch + 3, nameArrowHeight, nameWheelPitch - 6, nameLetterHeight);
}

void paintWheelArrows(QPainter& painter, const QRectF& box) {
    painter.setPen(QPen(look::accent, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const qreal way : {-1.0, 1.0}) {
        const QPointF tip = box.center() + QPointF(0, way * (box.height() / 2 + 16));
        painter.drawPolyline(QPolygonF{{tip + QPointF(-7, -7 * way), tip, tip + QPointF(7, -7 * way)}});
    }
}

} // namespace

/// A name as a row of letters, each of which can be typed or spun.
class NameWheels : public QWidget, public LetterListener {
public:
    NameWheels(const QString& suggested, std::function<void()> accept)
        : m_letters(suggested.toUpper().toStdU32String()), m_accept(std::move(accept)) {
        m_letters.resize(nameWheelCount, U' ');
        setObjectName("nameWheels");
        setAccessibleName(mw::tr("Your name"));
        setAccessibleDescription(name());
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::PointingHandCursor);
        setFixedSize(nameWheelCount * nameWheelPitch, nameLetterHeight + 2 * nameArrowHeight);
    }

    QString name() const { return QString::fromStdU32String(m_letters).simplified(); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        // A key still held from the game must neither spoil the name nor enter it.
        if (event->isAutoRepeat() && m_isSuggestion)
            return;
        if (isEnterKey(key))
            return m_accept();
        if (key == Qt::Key_Up || key == Qt::Key_Down) {
            spin(key == Qt::Key_Up ? 1 : -1);
        } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
            m_cursor = std::clamp(cursorWheel() + (key == Qt::Key_Right ? 1 : -1), 0, nameWheelCount - 1);
        } else if (key == Qt::Key_Backspace) {
            erase();
        } else if (key == Qt::Key_Delete) {
            m_letters.erase(cursorWheel(), 1).push_back(U' ');
        } else if (!event->text().isEmpty() && QChar::isPrint(event->text().toUcs4().front())) {
            type(event->text());
        } else {
            return QWidget::keyPressEvent(event);
        }
        showChange();
    }

    void mousePressEvent(QMouseEvent* event) override {
        const QPoint point = (event->position() / scaleOf(*this)).toPoint();
        m_cursor = std::clamp(point.x() / nameWheelPitch, 0, nameWheelCount - 1);
        if (point.y() < nameArrowHeight)
            spin(1);
        else if (point.y() > nameArrowHeight + nameLetterHeight)
            spin(-1);
        showChange();
    }

    void paintEvent(QPaintEvent*) override {
        ScaledPainter painter(*this);
        painter.setFont(displayFont(30));
        painter.setBrush(look::desk);
        for (int wheel = 0; wheel < nameWheelCount; ++wheel) {
            painter.setPen(wheel == cursorWheel() ? QPen(look::accent, 2) : QPen(look::frame, 1));
            painter.drawRoundedRect(nameWheelBox(wheel), 7, 7);
            painter.setPen(look::text);
            painter.drawText(nameWheelBox(wheel), Qt::AlignCenter, QString::fromUcs4(&m_letters[wheel], 1));
        }
        paintWheelArrows(painter, nameWheelBox(cursorWheel()));
    }

private:
    int cursorWheel() const { return std::min(m_cursor, nameWheelCount - 1); }

    void type(const QString& text) {
        if (m_isSuggestion)
            m_letters.assign(nameWheelCount, U' ');
        for (const char32_t letter : text.toUpper().toStdU32String())
            if (m_cursor < nameWheelCount)
                m_letters[m_cursor++] = letter;
    }

    void erase() {
        if (m_isSuggestion)
            m_cursor = static_cast<int>(name().toUcs4().size());
        m_cursor = std::max(m_cursor - 1, 0);
        m_letters.erase(m_cursor, 1).push_back(U' ');
    }

    void spin(int steps) {
        char32_t& letter = m_letters[cursorWheel()];
        const int count = static_cast<int>(wheelLetters.size());
        const std::size_t place = wheelLetters.find(letter);
        letter =
            wheelLetters[((place == std::u32string_view::npos ? 0 : static_cast<int>(place)) + steps + count) % count];
    }

    void showChange() {
        m_isSuggestion = false;
        setAccessibleDescription(name());
        update();
    }

    std::u32string m_letters;
    std::function<void()> m_accept;
    /// One past the last wheel once that has been typed.
    int m_cursor = 0;
    /// Typing replaces a suggestion that has not been touched.
    bool m_isSuggestion = true;
};

NameScreen::NameScreen(Score score, const QString& suggested, const QString& heading)
    : CardScreen("nameScreen", heading, 500) {
    const auto enter = [this] {
        if (!std::exchange(m_isEntered, true))
            emit entered(name());
    };
    m_wheels = new NameWheels(suggested, enter);
    addText(tr("A top-ten score!"), "term");
    addText(numberText(score), "figure");
    body().addWidget(m_wheels, 0, Qt::AlignHCenter);
    setFocusProxy(m_wheels);
    setPrompt(addText(tr("Type your name, or spin the letters with the arrows.")));

    QPushButton* save = addButton("saveName", tr("Save"), enter);
    // Return presses it from the wheels, so it looks chosen though it never takes the keys from them.
    save->setFocusPolicy(Qt::NoFocus);
    save->setProperty("chosen", true);
    setBack(enter);
}

QString NameScreen::name() const {
    return m_wheels->name();
}

} // namespace mw
