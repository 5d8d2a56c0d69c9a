#pragma once

#include "app/play/match.h"
#include "engine/render/theme.h"

#include <QRect>

class QPainter;

namespace mw {

QColor lensColorOf(const Match& match, const Theme& theme, int ghost);
/// Its name and mode, with its counter while it waits in the house.
QString lensCaptionOf(const Match& match, int ghost);

/// The height that the panel needs at this width.
int lensPanelHeight(const Match& match, int width);
/// The lens's figures: score, wave timeline, fright clock, house counters and each ghost's mode.
void paintLensPanel(QPainter& painter, const QRect& box, const Match& match, const Theme& theme, const QString& keys);

} // namespace mw
