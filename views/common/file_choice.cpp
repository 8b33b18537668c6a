// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/file_choice.h"

#include <QFileDialog>

namespace beliefnet {
namespace {

QFileDialog* makeFileDialog(QWidget& parent, const QString& title, QFileDialog::FileMode mode, const PathUser& use)
{
    auto* dialog = new QFileDialog(&parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, use, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void chooseFileToOpen(QWidget& parent, const QString& title, const QString& filter, const PathUser& use)
{
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::ExistingFile, use);
    dialog->setNameFilters({filter, QObject::tr("All files (*)")});
    dialog->open();
}

void chooseFolder(QWidget& parent, const QString& title, const PathUser& use)
{
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::Directory, use);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void chooseFileToSave(QWidget& parent, const QString& title, const QString& suggestedName, const QStringList& filters,
                      const PathUser& use)
{
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::AnyFile, use);
    const auto followFilter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(suggestedName);
    followFilter(filters.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    dialog->open();
}

} // namespace beliefnet
