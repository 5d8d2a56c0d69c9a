#include "editor/analysis/tuning/tune_picker.h"

#include "engine/io/bot_words.h"
#include "engine/io/translate.h"
#include "engine/level/message.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

#include <array>

namespace mw {
namespace {

struct NamedRate {
    const char* word;
    double rate;
};

constexpr std::array<NamedRate, 4> namedRates{{{translatable("Gentle"), 0.85},
                                               {translatable("Fair"), TunePicker::fairRate},
                                               {translatable("Hard"), 0.4},
                                               {translatable("Brutal"), 0.15}}};

} // namespace

TunePicker::TunePicker(const QString& name) : m_percent(new QLineEdit) {
    setProperty("role", "tunePicker");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(new QLabel(tr("Make it")));
    for (const NamedRate& named : namedRates) {
        auto* button = new QToolButton;
        button->setObjectName(name + named.word);
        button->setText(mw::tr(named.word));
        button->setToolTip(tr("The regular bot clears the round in %1 of its games.").arg(percentText(named.rate)));
        button->setProperty("role", "chip");
        connect(button, &QToolButton::clicked, this, [this, rate = named.rate] { emit picked(rate); });
        row->addWidget(button);
        m_words << button;
    }
    m_percent->setObjectName(name + "Percent");
    m_percent->setAccessibleName(tr("Clear rate in percent"));
    m_percent->setToolTip(tr("Type how often the regular bot should clear the round, and press Enter."));
    m_percent->setPlaceholderText(tr("or %"));
    m_percent->setValidator(new QRegularExpressionValidator(QRegularExpression("(100|[0-9]{1,2})%?"), this));
    m_percent->setFixedWidth(fontMetrics().horizontalAdvance("100%") + 16);
    connect(m_percent, &QLineEdit::returnPressed, this,
            [this] { emit picked(m_percent->text().remove('%').toInt() / 100.0); });
    row->addWidget(m_percent);
}

void TunePicker::showRate(double rate) {
    const int percent = qRound(rate * 100);
    for (qsizetype place = 0; place < m_words.size(); ++place) {
        m_words[place]->setCheckable(true);
        m_words[place]->setChecked(qRound(namedRates[place].rate * 100) == percent);
    }
    m_percent->setText(QString::number(percent) + '%');
}

} // namespace mw
