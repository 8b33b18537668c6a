// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/present/bookmark_dialogs.h"

#include "views/common/controls.h"
#include "views/common/entry_list.h"
#include "views/present/frame_decks.h"

#include <QAction>
#include <QCheckBox>
#include <QLineEdit>

namespace beliefnet {
namespace {

QLineEdit* makeCaptionField()
{
    auto* field = new QLineEdit;
    field->setObjectName("caption");
    field->setAccessibleName(QObject::tr("Caption"));
    field->setPlaceholderText(QObject::tr("What the audience should notice"));
    field->setMaxLength(longestCaption);
    field->setMinimumWidth(460);
    return field;
}

class BookmarkList : public Panel
{
public:
    BookmarkList(Workbench& bench, QPushButton* start)
        : m_bench(bench),
          m_list(new EntryList("bookmarks",
                               QObject::tr("Press Ctrl+B on a frame or a region to start a tour of your own."))),
          m_caption(makeCaptionField()), m_up(makeButton(QObject::tr("Earlier"), "moveBookmarkUp")),
          m_down(makeButton(QObject::tr("Later"), "moveBookmarkDown")),
          m_remove(makeButton(QObject::tr("Remove"), "removeBookmark"))
    {
        setContent(column({m_list, m_caption, row({m_up, m_down, m_remove, Stretch(), start}, 6)}));
        connect(&bench.project(), &Project::changed, this, &Panel::invalidate);
        connect(m_list, &EntryList::currentRowChanged, this, &BookmarkList::choose);
        connect(m_list, &EntryList::chosen, this,
                [this](int row) { m_bench.check(showBookmark(m_bench, m_bookmarks[row])); });
        connect(m_caption, &QLineEdit::editingFinished, this, &BookmarkList::storeCaption);
        connect(m_up, &QPushButton::clicked, this, [this] { moveBy(-1); });
        connect(m_down, &QPushButton::clicked, this, [this] { moveBy(1); });
        connect(m_remove, &QPushButton::clicked, this, [this] {
            storeCaption();
            m_bench.submit(removeBookmark(m_bookmarks[m_row]));
        });
    }

    void storeCaption()
    {
        if (!m_caption->isModified() || m_row < 0)
            return;
        m_caption->setModified(false);
        Bookmark bookmark = m_bookmarks[m_row];
        bookmark.caption = m_caption->text().trimmed();
        m_bench.submit(putBookmark(m_bench.contents(), bookmark));
    }

private:
    void refresh() override
    {
        m_bookmarks = bookmarksInOrder(m_bench.contents());
        QList<Entry> entries;
        for (const Bookmark& bookmark : std::as_const(m_bookmarks)) {
            const auto frame = frameOf(bookmark, m_bench.project().dataset());
            const QString place = bookmark.pixel ? QObject::tr("%1, the region at %2,%3")
                                                       .arg(bookmark.frame, QString::number(bookmark.pixel->x),
                                                            QString::number(bookmark.pixel->y))
                                                 : bookmark.frame;
            entries.append({bookmark.caption.isEmpty() ? QObject::tr("No caption") : bookmark.caption,
                            frame ? place : frame.error(),
                            QString::number(entries.size() + 1),
                            {},
                            frame ? Entry::Tone::Plain : Entry::Tone::Alarm});
        }
        m_row = std::min(std::max(m_row, 0), static_cast<int>(entries.size()) - 1);
        const QSignalBlocker blocker(m_list);
        m_list->setEntries(entries, m_row);
        showChosen();
    }

    void choose(int row)
    {
        storeCaption();
        m_row = row;
        refresh();
    }

    void showChosen()
    {
        const bool canEdit = m_row >= 0 && m_bench.project().isEditable();
        if (!m_caption->isModified())
            m_caption->setText(m_bookmarks.value(m_row).caption);
        m_caption->setEnabled(canEdit);
        m_up->setEnabled(canEdit && m_row > 0);
        m_down->setEnabled(canEdit && m_row + 1 < m_bookmarks.size());
        m_remove->setEnabled(canEdit);
    }

    void moveBy(int rows)
    {
        storeCaption();
        if (m_bench.submit(moveBookmark(m_bench.contents(), m_row, m_row + rows)))
            choose(m_row + rows);
    }

    Workbench& m_bench;
    EntryList* m_list;
    QLineEdit* m_caption;
    QPushButton* m_up;
    QPushButton* m_down;
    QPushButton* m_remove;
    QList<Bookmark> m_bookmarks;
    /// The one whose caption is in the field; -1 if there is none.
    int m_row = 0;
};

} // namespace

void openBookmarkDialog(Workbench& bench, QWidget& parent)
{
    const Focus& focus = bench.focus();
    if (!focus.frame())
        return;
    const auto region = focus.selection();
    const AssessedFrame frame = *focus.frame();
    auto* pointing =
        new QCheckBox(region ? plainCaption(QObject::tr("Point out the selected region: %1")
                                                .arg(classPhrase(frame.classId(*region), frame.ontology())))
                             : QObject::tr("Point out the selected region"));
    pointing->setObjectName("pointOut");
    pointing->setChecked(region.has_value());
    pointing->setEnabled(region.has_value());
    const auto chosen = [=, &bench] {
        return bookmarkOf(bench.snapshot(), frame, pointing->isChecked() ? region : std::nullopt);
    };

    QLineEdit* caption = makeCaptionField();
    const auto showStored = [=] {
        if (!caption->isModified())
            caption->setText(chosen().caption);
    };
    showStored();
    QPushButton* accept = makeButton(QObject::tr("Bookmark"), "saveBookmark", "primary");
    QDialog* dialog =
        makeDialog(parent, QObject::tr("Bookmark"),
                   row({makeCard(column({makeHeading(QObject::tr("Caption")), caption, pointing}))}), accept);
    QObject::connect(pointing, &QCheckBox::toggled, dialog, showStored);
    QObject::connect(accept, &QPushButton::clicked, dialog, [=, &bench] {
        Bookmark bookmark = chosen();
        bookmark.caption = caption->text().trimmed();
        if (!bench.submit(putBookmark(bench.contents(), bookmark)))
            return;
        dialog->accept();
        emit bench.noticed(QObject::tr("Your tour has %n stop(s). F5 presents it.", nullptr,
                                       static_cast<int>(bench.contents().bookmarks.size())),
                           Severity::Information);
    });
    dialog->open();
    caption->setFocus();
}

void openBookmarkList(Workbench& bench, QAction* present, QWidget& parent)
{
    QPushButton* start = makeButton(QObject::tr("Present them"), "presentListed", "primary");
    auto* list = new BookmarkList(bench, start);
    QDialog* dialog = makeDialog(parent, QObject::tr("Bookmarks"), row({list}), nullptr);
    // Enter in the caption only stores it.
    dialog->findChild<QPushButton*>("closeDialog")->setDefault(false);
    const auto follow = [=] { start->setEnabled(present->isEnabled()); };
    follow();
    QObject::connect(present, &QAction::enabledChanged, dialog, follow);
    QObject::connect(start, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::finished, list, &BookmarkList::storeCaption);
    QObject::connect(dialog, &QDialog::accepted, present, &QAction::trigger, Qt::QueuedConnection);
    dialog->resize(560, 480);
    dialog->open();
}

} // namespace beliefnet
