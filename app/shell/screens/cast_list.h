#pragma once

#include <QTimer>
#include <QWidget>

namespace mw {

/// The four personalities in a row, each introduced in turn or when pointed at.
class CastList : public QWidget {
    Q_OBJECT

public:
    CastList();

    void setTheme(const QString& themeId);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void introduce(int member);
    QRectF boxOf(int member) const;

    QString m_themeId;
    int m_introduced = 0;
    QTimer m_turn;
};

} // namespace mw
