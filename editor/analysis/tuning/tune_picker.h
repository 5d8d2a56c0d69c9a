#pragma once

#include <QList>
#include <QWidget>

class QLineEdit;
class QToolButton;

namespace mw {

/// Gentle, Fair, Hard, Brutal or a percentage: how often the regular bot should clear a round.
class TunePicker : public QWidget {
    Q_OBJECT

public:
    static constexpr double fairRate = 0.6;

    /// The object names of its parts begin with `name`.
    explicit TunePicker(const QString& name);

    void showRate(double rate);

signals:
    void picked(double rate);

private:
    QList<QToolButton*> m_words;
    QLineEdit* m_percent;
};

} // namespace mw
