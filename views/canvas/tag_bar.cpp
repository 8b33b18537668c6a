// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/canvas/tag_bar.h"

#include "views/common/controls.h"
#include "views/region/tag_editor.h"

namespace beliefnet {

TagBar::TagBar(Workbench& bench) : m_bench(bench), m_add(makeButton({}, "addTag", "chip"))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_add->setParent(this);
    m_add->setToolTip(tr("Add or change a tag"));
    connect(m_add, &QPushButton::clicked, this, [this] { new TagEditor(m_bench, *m_add, {}); });
    connect(&bench.focus(), &Focus::changed, this, &TagBar::refresh);
}

QSize TagBar::sizeHint() const
{
    return m_add->sizeHint();
}

void TagBar::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void TagBar::refresh()
{
    constexpr int spacing = 5;
    constexpr int roomForAdd = 70;
    const AssessedFrame* frame = m_bench.focus().frame();
    const Tags tags = frame ? frame->labelled->regions.front().context.tags : Tags();
    int left = 0;
    qsizetype shown = 0;
    for (const auto& [key, value] : tags) {
        if (shown == m_chips.size()) {
            QPushButton* chip = m_chips.emplace_back(makeButton({}, "tag", "chip"));
            chip->setParent(this);
            connect(chip, &QPushButton::clicked, this,
                    [this, chip] { new TagEditor(m_bench, *chip, chip->property("key").toString()); });
        }
        QPushButton* chip = m_chips[shown];
        chip->setProperty("key", QString::fromStdString(key));
        chip->setText(plainCaption(tagPhrase({key, value})));
        chip->setGeometry({QPoint(left, 0), chip->sizeHint()});
        if (chip->geometry().right() + roomForAdd > width())
            break;
        left = chip->geometry().right() + spacing;
        ++shown;
    }
    for (qsizetype index = 0; index < m_chips.size(); ++index)
        m_chips[index]->setVisible(index < shown);

    if (const qsizetype hidden = std::ssize(tags) - shown; hidden > 0)
        m_add->setText(tr("%1 more").arg(hidden));
    else
        m_add->setText(tags.empty() ? tr("+ tag") : "+");
    m_add->setGeometry({QPoint(left, 0), m_add->sizeHint()});
}

} // namespace beliefnet
