// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/author_dialog.h"

#include "app/preferences.h"
#include "model/project/label.h"
#include "views/common/controls.h"

#include <QLineEdit>

namespace beliefnet {

void askForAuthor(QWidget& parent)
{
    auto* name = new QLineEdit(currentUser());
    name->setObjectName("authorName");
    name->setAccessibleName(QObject::tr("Your name"));
    name->setMaxLength(60);
    name->setMinimumWidth(320);
    QPushButton* save = makeButton(QObject::tr("Save"), "saveAuthor", "primary");
    QLabel* purpose = makeWrappedLabel(
        QObject::tr("Your labels and decisions carry it from now on. Earlier ones keep the name that they have."),
        "dim");
    QDialog* dialog =
        makeDialog(parent, QObject::tr("Your name"),
                   row({makeCard(column({makeLabel(QObject::tr("Your name"), "title"), name, purpose}))}), save);
    QObject::connect(name, &QLineEdit::textChanged, save,
                     [save](const QString& text) { save->setEnabled(!text.simplified().isEmpty()); });
    QObject::connect(save, &QPushButton::clicked, dialog, [name, dialog] {
        Preferences().setAuthor(name->text().simplified());
        setCurrentUser(name->text().simplified());
        dialog->accept();
    });
    dialog->open();
    name->setFocus();
    name->selectAll();
}

} // namespace beliefnet
