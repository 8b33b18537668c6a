// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/notice_bar.h"

#include "views/common/controls.h"

#include <QEvent>
#include <QRegularExpression>

namespace beliefnet {

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent), m_text(makeWrappedLabel()), m_dismiss(makeButton(tr("Dismiss"), "dismissNotice"))
{
    m_text->setObjectName("notice");
    setLayout(row({m_text, m_dismiss}, 12));
    layout()->setContentsMargins(14, 8, 14, 8);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_fade.setSingleShot(true);
    m_fade.setInterval(std::chrono::seconds(4));
    connect(&m_fade, &QTimer::timeout, this, &QWidget::hide);
    connect(m_dismiss, &QPushButton::clicked, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::showNotice(const QString& message, Severity severity)
{
    const bool isProblem = severity == Severity::Problem;
    if (!isHidden() && m_severity == Severity::Problem && !isProblem)
        return;
    m_severity = severity;
    // A path or a name keeps its spelling.
    static const QRegularExpression startsWithWord(R"(^\p{L}+ )");
    m_text->setText(wrappable(message.contains(startsWithWord) ? capitalised(message) : message));
    m_dismiss->setVisible(isProblem);
    setAttribute(Qt::WA_TransparentForMouseEvents, !isProblem);
    setLook(*this, isProblem ? "alert" : "banner");
    if (isProblem)
        m_fade.stop();
    else
        m_fade.start();
    show();
    raise();
    place();
}

void NoticeBar::setAnchor(QWidget* anchor)
{
    m_anchor = anchor;
    anchor->installEventFilter(this);
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The layout has not finished when these arrive.
    if ((event->type() == QEvent::Resize || event->type() == QEvent::Show || event->type() == QEvent::Hide) &&
        !isHidden())
        QTimer::singleShot(0, this, &NoticeBar::place);
    return false;
}

void NoticeBar::place()
{
    const QRect area = m_anchor && m_anchor->isVisible()
                           ? QRect(m_anchor->mapTo(parentWidget(), QPoint()), m_anchor->size())
                           : parentWidget()->rect();
    const int oneLine = m_text->fontMetrics().horizontalAdvance(m_text->text()) + 36 +
                        (m_dismiss->isHidden() ? 0 : m_dismiss->sizeHint().width() + 12);
    const int width = std::min({oneLine, 720, area.width() - 24});
    const int height = layout()->totalHeightForWidth(width);
    setGeometry(area.center().x() - width / 2, area.bottom() - height - 12, width, height);
}

} // namespace beliefnet
