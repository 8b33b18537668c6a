<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Class</name>
    <message>
        <source>any region</source>
        <translation>jede Region</translation>
    </message>
    <message>
        <source>unlabelled patch</source>
        <translation>ungelabelter Fleck</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>smooth trail</source>
        <translation>ebener Weg</translation>
    </message>
    <message>
        <source>rough trail</source>
        <translation>holpriger Weg</translation>
    </message>
    <message>
        <source>paving</source>
        <translation>Belag</translation>
    </message>
    <message>
        <source>smooth paving</source>
        <translation>ebener Belag</translation>
    </message>
    <message>
        <source>cracked paving</source>
        <translation>rissiger Belag</translation>
    </message>
    <message>
        <source>broken paving</source>
        <translation>aufgebrochener Belag</translation>
    </message>
    <message>
        <source>gravel</source>
        <translation>Schotter</translation>
    </message>
    <message>
        <source>smooth gravel</source>
        <translation>ebener Schotter</translation>
    </message>
    <message>
        <source>rough gravel</source>
        <translation>grober Schotter</translation>
    </message>
    <message>
        <source>loose gravel</source>
        <translation>loser Schotter</translation>
    </message>
    <message>
        <source>rutted gravel</source>
        <translation>zerfurchter Schotter</translation>
    </message>
    <message>
        <source>dirt track</source>
        <translation>Erdweg</translation>
    </message>
    <message>
        <source>smooth dirt track</source>
        <translation>ebener Erdweg</translation>
    </message>
    <message>
        <source>rough dirt track</source>
        <translation>holpriger Erdweg</translation>
    </message>
    <message>
        <source>rutted dirt track</source>
        <translation>zerfurchter Erdweg</translation>
    </message>
    <message>
        <source>leafy dirt track</source>
        <translation>Erdweg mit Laub</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>firm sand</source>
        <translation>fester Sand</translation>
    </message>
    <message>
        <source>loose sand</source>
        <translation>loser Sand</translation>
    </message>
    <message>
        <source>mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>shallow mud</source>
        <translation>flacher Schlamm</translation>
    </message>
    <message>
        <source>deep mud</source>
        <translation>tiefer Schlamm</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>bridge deck</source>
        <translation>Brückenfahrbahn</translation>
    </message>
    <message>
        <source>open ground</source>
        <translation>offener Boden</translation>
    </message>
    <message>
        <source>rocky ground</source>
        <translation>felsiger Boden</translation>
    </message>
    <message>
        <source>rock slab</source>
        <translation>Felsplatte</translation>
    </message>
    <message>
        <source>rock bed</source>
        <translation>Steinbett</translation>
    </message>
    <message>
        <source>rubble</source>
        <translation>Geröll</translation>
    </message>
    <message>
        <source>earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>bare earth</source>
        <translation>nackte Erde</translation>
    </message>
    <message>
        <source>earth bank</source>
        <translation>Böschung</translation>
    </message>
    <message>
        <source>ditch</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>earth mound</source>
        <translation>Erdhügel</translation>
    </message>
    <message>
        <source>forest litter</source>
        <translation>Waldstreu</translation>
    </message>
    <message>
        <source>fallen leaves</source>
        <translation>Laub</translation>
    </message>
    <message>
        <source>mulch</source>
        <translation>Mulch</translation>
    </message>
    <message>
        <source>fallen branches</source>
        <translation>liegende Äste</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>thin snow</source>
        <translation>dünner Schnee</translation>
    </message>
    <message>
        <source>deep snow</source>
        <translation>tiefer Schnee</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>sheet ice</source>
        <translation>Glatteis</translation>
    </message>
    <message>
        <source>vegetation</source>
        <translation>Bewuchs</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>low grass</source>
        <translation>niedriges Gras</translation>
    </message>
    <message>
        <source>medium grass</source>
        <translation>mittelhohes Gras</translation>
    </message>
    <message>
        <source>tall grass</source>
        <translation>hohes Gras</translation>
    </message>
    <message>
        <source>scrub</source>
        <translation>Gestrüpp</translation>
    </message>
    <message>
        <source>low scrub</source>
        <translation>niedriges Gestrüpp</translation>
    </message>
    <message>
        <source>medium scrub</source>
        <translation>mittelhohes Gestrüpp</translation>
    </message>
    <message>
        <source>tall scrub</source>
        <translation>hohes Gestrüpp</translation>
    </message>
    <message>
        <source>bushes</source>
        <translation>Gebüsch</translation>
    </message>
    <message>
        <source>sparse bushes</source>
        <translation>lichtes Gebüsch</translation>
    </message>
    <message>
        <source>dense bushes</source>
        <translation>dichtes Gebüsch</translation>
    </message>
    <message>
        <source>trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>single tree</source>
        <translation>einzelner Baum</translation>
    </message>
    <message>
        <source>sparse trees</source>
        <translation>lichter Wald</translation>
    </message>
    <message>
        <source>dense trees</source>
        <translation>dichter Wald</translation>
    </message>
    <message>
        <source>crop</source>
        <translation>Feldfrucht</translation>
    </message>
    <message>
        <source>low crop</source>
        <translation>niedrige Feldfrucht</translation>
    </message>
    <message>
        <source>tall crop</source>
        <translation>hohe Feldfrucht</translation>
    </message>
    <message>
        <source>reeds</source>
        <translation>Schilf</translation>
    </message>
    <message>
        <source>tall reeds</source>
        <translation>hohes Schilf</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>puddle</source>
        <translation>Pfütze</translation>
    </message>
    <message>
        <source>small puddle</source>
        <translation>kleine Pfütze</translation>
    </message>
    <message>
        <source>large puddle</source>
        <translation>große Pfütze</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>shallow stream</source>
        <translation>flacher Bach</translation>
    </message>
    <message>
        <source>deep stream</source>
        <translation>tiefer Bach</translation>
    </message>
    <message>
        <source>open water</source>
        <translation>Gewässer</translation>
    </message>
    <message>
        <source>still water</source>
        <translation>stehendes Gewässer</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>soft marsh</source>
        <translation>weicher Sumpf</translation>
    </message>
    <message>
        <source>obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>small rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>boulder</source>
        <translation>Felsblock</translation>
    </message>
    <message>
        <source>cliff</source>
        <translation>Felswand</translation>
    </message>
    <message>
        <source>timber</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>log</source>
        <translation>Baumstamm</translation>
    </message>
    <message>
        <source>stump</source>
        <translation>Baumstumpf</translation>
    </message>
    <message>
        <source>woodpile</source>
        <translation>Holzstapel</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>Absperrung</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>guard rail</source>
        <translation>Leitplanke</translation>
    </message>
    <message>
        <source>structure</source>
        <translation>Bauwerk</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>Mast</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>object</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>debris</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>equipment</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>anything mobile</source>
        <translation>Bewegliches</translation>
    </message>
    <message>
        <source>person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>pedestrian</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>rider</source>
        <translation>Radfahrer oder Reiter</translation>
    </message>
    <message>
        <source>animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>small animal</source>
        <translation>kleines Tier</translation>
    </message>
    <message>
        <source>large animal</source>
        <translation>großes Tier</translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>parked vehicle</source>
        <translation>parkendes Fahrzeug</translation>
    </message>
    <message>
        <source>moving vehicle</source>
        <translation>fahrendes Fahrzeug</translation>
    </message>
    <message>
        <source>background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>open sky</source>
        <translation>freier Himmel</translation>
    </message>
    <message>
        <source>own vehicle</source>
        <translation>eigenes Fahrzeug</translation>
    </message>
    <message>
        <source>own bonnet</source>
        <translation>eigene Motorhaube</translation>
    </message>
    <message>
        <source>animal bank barrier bed boulder bridge building bush cliff deck ditch fence gate log marsh mound object obstacle pedestrian person pole puddle rail rider rock sign slab stream structure stump track trail tree vehicle wall woodpile</source>
        <extracomment>The last words of class names that take &quot;a&quot; or &quot;an&quot;. A language that needs no article puts a dash.</extracomment>
        <translation>–</translation>
    </message>
    <message>
        <source>an %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Zügig</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gemächlich</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Vorsichtig</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Very slow</source>
        <translation>Sehr langsam</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Kriechtempo</translation>
    </message>
    <message>
        <source>Last resort</source>
        <translation>Nur notfalls</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Unpassierbar</translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation>Abstand halten</translation>
    </message>
    <message>
        <source>minimal</source>
        <translation>minimale</translation>
    </message>
    <message>
        <source>low</source>
        <translation>geringe</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittlere</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hohe</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>ständige</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1 workspace</source>
        <translation>Arbeitsbereich %1</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Your labels and decisions carry it from now on. Earlier ones keep the name that they have.</source>
        <translation>Ihre Labels und Entscheidungen tragen ihn ab jetzt. Frühere behalten ihren Namen.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>the ending must be .json or .csv</source>
        <translation>die Endung muss .json oder .csv sein</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %1, with %n warning(s). %2</source>
        <translation>
            <numerusform>%1 exportiert, mit %n Warnung. %2</numerusform>
            <numerusform>%1 exportiert, mit %n Warnungen. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Data set and camera…</source>
        <translation>Datensatz und Kamera…</translation>
    </message>
    <message>
        <source>Export level masks…</source>
        <translation>Stufenmasken exportieren…</translation>
    </message>
    <message>
        <source>Choose where to put the folder of level masks</source>
        <translation>Ort für den Ordner der Stufenmasken wählen</translation>
    </message>
    <message>
        <source>Export contexts…</source>
        <translation>Kontexte exportieren…</translation>
    </message>
    <message>
        <source>Export contexts</source>
        <translation>Kontexte exportieren</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Find the data set…</source>
        <translation>Datensatz suchen…</translation>
    </message>
    <message>
        <source>Label with that level; X is 10</source>
        <translation>Mit dieser Stufe labeln; X ist 10</translation>
    </message>
    <message>
        <source>0 to 9, X</source>
        <translation>0 bis 9, X</translation>
    </message>
    <message>
        <source>In Label: accept the suggestion</source>
        <translation>Beim Labeln: Vorschlag übernehmen</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Show the vehicle&apos;s width at the pointer</source>
        <translation>Fahrzeugbreite am Zeiger zeigen</translation>
    </message>
    <message>
        <source>Restore this frame&apos;s regions from its mask</source>
        <translation>Regionen aus der Maske wiederherstellen</translation>
    </message>
    <message>
        <source>Keep this region selected, and go to the next</source>
        <translation>Region ausgewählt lassen, zur nächsten</translation>
    </message>
    <message>
        <source>Select all of this class in the frame</source>
        <translation>Alle dieser Klasse im Bild auswählen</translation>
    </message>
    <message>
        <source>Skip to the next in the queue</source>
        <translation>Zum nächsten Eintrag der Liste</translation>
    </message>
    <message>
        <source>Choose the next queue</source>
        <translation>Nächste Liste wählen</translation>
    </message>
    <message>
        <source>Carry labels on from the frame before</source>
        <translation>Labels vom vorigen Bild übertragen</translation>
    </message>
    <message>
        <source>Labels are carried on as suggestions. Enter takes one.</source>
        <translation>Labels werden als Vorschläge übertragen. Eingabe übernimmt einen.</translation>
    </message>
    <message>
        <source>Labels are no longer carried on.</source>
        <translation>Labels werden nicht mehr übertragen.</translation>
    </message>
    <message>
        <source>Edit the classes…</source>
        <translation>Klassen bearbeiten…</translation>
    </message>
    <message>
        <source>Edit the levels…</source>
        <translation>Stufen bearbeiten…</translation>
    </message>
    <message>
        <source>Answer: can&apos;t tell</source>
        <translation>Antwort: unklar</translation>
    </message>
    <message>
        <source>Answer: the mask is wrong</source>
        <translation>Antwort: Maske falsch</translation>
    </message>
    <message>
        <source>Split a region with a stroke</source>
        <translation>Region mit einem Strich teilen</translation>
    </message>
    <message>
        <source>Draw a region that the mask missed</source>
        <translation>Fehlende Region zeichnen</translation>
    </message>
    <message>
        <source>Merge the selected regions</source>
        <translation>Ausgewählte Regionen vereinen</translation>
    </message>
    <message>
        <source>Hide the model&apos;s and others&apos; levels</source>
        <translation>Stufen des Modells und anderer verbergen</translation>
    </message>
    <message>
        <source>Show the rating guide</source>
        <translation>Leitfaden zeigen</translation>
    </message>
    <message>
        <source>Mark the frame as done, or reopen it</source>
        <translation>Bild abschließen oder wieder öffnen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Can&apos;t tell</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Mask is wrong</source>
        <translation>Maske falsch</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blind</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Leitfaden</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Change the class</source>
        <translation>Klasse ändern</translation>
    </message>
    <message>
        <source>Remove my label</source>
        <translation>Mein Label entfernen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird geschrieben…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Present the bookmarks</source>
        <translation>Lesezeichen präsentieren</translation>
    </message>
    <message>
        <source>Bookmark this…</source>
        <translation>Lesezeichen setzen…</translation>
    </message>
    <message>
        <source>Arrange the bookmarks…</source>
        <translation>Lesezeichen ordnen…</translation>
    </message>
    <message>
        <source>Write a PDF report…</source>
        <translation>PDF-Bericht schreiben…</translation>
    </message>
    <message>
        <source>Write a PDF report</source>
        <translation>PDF-Bericht schreiben</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>CSV files (*.csv *.tsv *.txt)</source>
        <translation>CSV-Dateien (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 wird importiert…</translation>
    </message>
    <message>
        <source>CSV file (*.csv)</source>
        <translation>CSV-Datei (*.csv)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Retrain now</source>
        <translation>Jetzt trainieren</translation>
    </message>
    <message>
        <source>Retrain after every edit</source>
        <translation>Nach jeder Änderung trainieren</translation>
    </message>
    <message>
        <source>Import the bundled labels and tags</source>
        <translation>Mitgelieferte Labels und Attribute importieren</translation>
    </message>
    <message>
        <source>Importing the bundled labels…</source>
        <translation>Mitgelieferte Labels werden importiert…</translation>
    </message>
    <message>
        <source>Import labels…</source>
        <translation>Labels importieren…</translation>
    </message>
    <message>
        <source>Import tags…</source>
        <translation>Attribute importieren…</translation>
    </message>
    <message>
        <source>Export labels…</source>
        <translation>Labels exportieren…</translation>
    </message>
    <message>
        <source>Export tags…</source>
        <translation>Attribute exportieren…</translation>
    </message>
    <message>
        <source>Save a copy of the project…</source>
        <translation>Kopie des Projekts speichern…</translation>
    </message>
    <message>
        <source>Save a copy of the project</source>
        <translation>Kopie des Projekts speichern</translation>
    </message>
    <message>
        <source>BeliefNet project (*.beliefnet)</source>
        <translation>BeliefNet-Projekt (*.beliefnet)</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Voriges Bild</translation>
    </message>
    <message>
        <source>Next region</source>
        <translation>Nächste Region</translation>
    </message>
    <message>
        <source>Previous region</source>
        <translation>Vorige Region</translation>
    </message>
    <message>
        <source>Brighten the picture</source>
        <translation>Bild aufhellen</translation>
    </message>
    <message>
        <source>Show the overlay</source>
        <translation>Overlay zeigen</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>Ganzen Graphen zeigen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit the picture</source>
        <translation>Bild einpassen</translation>
    </message>
    <message>
        <source>Move between picture and panels</source>
        <translation>Zwischen Bild und Seitenleiste wechseln</translation>
    </message>
    <message>
        <source>Looking at %1…</source>
        <translation>%1 wird untersucht…</translation>
    </message>
    <message>
        <source>No further frame needs attention.</source>
        <translation>Kein weiteres Bild ist zu prüfen.</translation>
    </message>
    <message>
        <source>Import logged routes…</source>
        <translation>Gefahrene Routen importieren…</translation>
    </message>
    <message>
        <source>Import logged routes</source>
        <translation>Gefahrene Routen importieren</translation>
    </message>
    <message>
        <source>Importing the logged routes…</source>
        <translation>Gefahrene Routen werden importiert…</translation>
    </message>
    <message>
        <source>Learn from a traversal log…</source>
        <translation>Aus Fahrprotokoll lernen…</translation>
    </message>
    <message>
        <source>Learn from a traversal log</source>
        <translation>Aus Fahrprotokoll lernen</translation>
    </message>
    <message>
        <source>Export this frame&apos;s Nav2 maps…</source>
        <translation>Nav2-Karten dieses Bilds exportieren…</translation>
    </message>
    <message>
        <source>Export Nav2 maps</source>
        <translation>Nav2-Karten exportieren</translation>
    </message>
    <message>
        <source>Nav2 map (*.yaml)</source>
        <translation>Nav2-Karte (*.yaml)</translation>
    </message>
    <message>
        <source>Export all routes…</source>
        <translation>Alle Routen exportieren…</translation>
    </message>
    <message>
        <source>Export all routes</source>
        <translation>Alle Routen exportieren</translation>
    </message>
    <message>
        <source>JSON file (*.json)</source>
        <translation>JSON-Datei (*.json)</translation>
    </message>
    <message>
        <source>Exporting the routes…</source>
        <translation>Routen werden exportiert…</translation>
    </message>
    <message>
        <source>Approve the route</source>
        <translation>Route freigeben</translation>
    </message>
    <message>
        <source>Reject the route</source>
        <translation>Route ablehnen</translation>
    </message>
    <message>
        <source>Approve the rest of this uneventful run</source>
        <translation>Rest des unauffälligen Abschnitts freigeben</translation>
    </message>
    <message>
        <source>Approving the run…</source>
        <translation>Abschnitt wird freigegeben…</translation>
    </message>
    <message>
        <source>This region is mask noise</source>
        <translation>Diese Region ist Maskenrauschen</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Vehicle…</source>
        <translation>Fahrzeug…</translation>
    </message>
    <message>
        <source>Replay the decision</source>
        <translation>Entscheidung wiedergeben</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Next frame that needs attention</source>
        <translation>Nächstes zu prüfendes Bild</translation>
    </message>
    <message>
        <source>Previous one that needs attention</source>
        <translation>Voriges zu prüfendes Bild</translation>
    </message>
    <message>
        <source>Play the drive</source>
        <translation>Fahrt abspielen</translation>
    </message>
    <message>
        <source>Start again at the end of the drive</source>
        <translation>Am Ende der Fahrt von vorn beginnen</translation>
    </message>
    <message>
        <source>Follow new frames as they are written into the data set&apos;s folder</source>
        <translation>Neuen Bildern folgen, sobald sie im Ordner des Datensatzes liegen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>%1 must have nine numbers</source>
        <translation>%1 muss neun Zahlen haben</translation>
    </message>
    <message>
        <source>there is no camera_matrix</source>
        <translation>camera_matrix fehlt</translation>
    </message>
    <message>
        <source>this is neither camera_info YAML nor four numbers like 512.0 for fx, fy, cx and cy</source>
        <translation>dies sind weder camera_info-YAML noch vier Zahlen wie 512.0 für fx, fy, cx und cy</translation>
    </message>
    <message>
        <source>the camera is not calibrated: fx, fy, cx and cy must be positive, in pixels</source>
        <translation>die Kamera ist nicht kalibriert: fx, fy, cx und cy müssen positiv sein, in Pixeln</translation>
    </message>
    <message>
        <source>the calibration is for %1 pixels, but the picture is %2</source>
        <translation>die Kalibrierung gilt für %1 Pixel, das Bild hat aber %2</translation>
    </message>
    <message>
        <source>the calibration is for a larger picture than this, which is %1 pixels</source>
        <translation>die Kalibrierung gilt für ein größeres Bild als dieses mit %1 Pixeln</translation>
    </message>
    <message>
        <source>the data set has no frame &quot;%1&quot;</source>
        <translation>der Datensatz hat kein Bild „%1“</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; could be %2 or %3</source>
        <translation>mit dem Bild „%1“ kann %2 oder %3 gemeint sein</translation>
    </message>
    <message>
        <source>this is not a data set: it has no JPEG, PNG or BMP pictures</source>
        <translation>dies ist kein Datensatz: Es gibt keine JPEG-, PNG- oder BMP-Bilder</translation>
    </message>
    <message>
        <source>this is not a data set: it has pictures, but no masks and no LabelMe, COCO or YOLO files that go with them by name</source>
        <translation>dies ist kein Datensatz: Es gibt Bilder, aber keine dem Namen nach passenden Masken oder LabelMe-, COCO- oder YOLO-Dateien</translation>
    </message>
    <message>
        <source>a data set is a folder, not a file</source>
        <translation>ein Datensatz ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>the folder is missing</source>
        <translation>der Ordner fehlt</translation>
    </message>
    <message>
        <source>the files are laid out as %1, not as %2</source>
        <translation>der Aufbau der Dateien ist „%1“, nicht „%2“</translation>
    </message>
    <message>
        <source>the data set has no frames</source>
        <translation>der Datensatz hat keine Bilder</translation>
    </message>
    <message>
        <source>there are more classes than the limit of %1</source>
        <translation>es gibt mehr als die erlaubten %1 Klassen</translation>
    </message>
    <message>
        <source>BeliefNet&apos;s own layout</source>
        <translation>BeliefNet-Format</translation>
    </message>
    <message>
        <source>YOLO segmentation</source>
        <translation>YOLO-Segmentierung</translation>
    </message>
    <message>
        <source>pictures and masks</source>
        <translation>Bilder und Masken</translation>
    </message>
    <message>
        <source>the run lengths are for %1 pixels, but the picture is %2</source>
        <translation>die Lauflängen gelten für %1 Pixel, das Bild hat aber %2</translation>
    </message>
    <message>
        <source>a polygon must be a list of x and y in turn</source>
        <translation>ein Polygon muss eine Liste aus abwechselnd x und y sein</translation>
    </message>
    <message>
        <source>annotation %1 of %2: %3</source>
        <translation>Annotation %1 von %2: %3</translation>
    </message>
    <message>
        <source>it has the segment %1, which the JSON does not list; the mask may have been smoothed or compressed</source>
        <translation>sie enthält das Segment %1, das die JSON-Datei nicht aufführt; vielleicht wurde die Maske geglättet oder komprimiert</translation>
    </message>
    <message>
        <source>a depth map must be a 16-bit grey PNG, a grey TIFF of 16 bits or more, or a .npy array; an 8-bit or coloured one has lost its scale</source>
        <translation>eine Tiefenkarte muss ein 16-Bit-Graustufen-PNG, ein Graustufen-TIFF ab 16 Bit oder ein .npy-Array sein; mit 8 Bit oder in Farbe hat sie ihren Maßstab verloren</translation>
    </message>
    <message>
        <source>the file is damaged or is not a TIFF</source>
        <translation>die Datei ist beschädigt oder kein TIFF</translation>
    </message>
    <message>
        <source>the depth map is stored turned or mirrored; save it upright</source>
        <translation>die Tiefenkarte ist gedreht oder gespiegelt gespeichert; speichern Sie sie aufrecht</translation>
    </message>
    <message>
        <source>no pixel has a known depth</source>
        <translation>kein Pixel hat eine bekannte Tiefe</translation>
    </message>
    <message>
        <source>the picture is cut short</source>
        <translation>das Bild ist abgeschnitten</translation>
    </message>
    <message>
        <source>the file is damaged or is not a picture</source>
        <translation>die Datei ist beschädigt oder kein Bild</translation>
    </message>
    <message>
        <source>the width and the height must be whole numbers above 0</source>
        <translation>Breite und Höhe müssen ganze Zahlen über 0 sein</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of %1 megapixels</source>
        <translation>das Bild überschreitet die Grenze von %1 Megapixeln</translation>
    </message>
    <message>
        <source>this is %1 pixels, but the picture is %2</source>
        <translation>die Datei hat %1 Pixel, das Bild aber %2</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON in UTF-8: %2</source>
        <translation>Zeile %1 ist kein gültiges JSON in UTF-8: %2</translation>
    </message>
    <message>
        <source>this is a bare list, which names neither pictures nor classes</source>
        <translation>dies ist eine bloße Liste, die weder Bilder noch Klassen nennt</translation>
    </message>
    <message>
        <source>its mask is damaged</source>
        <translation>ihre Maske ist beschädigt</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; with %n point(s) is no known shape</source>
        <translation>
            <numerusform>„%1“ mit %n Punkt ist keine bekannte Form</numerusform>
            <numerusform>„%1“ mit %n Punkten ist keine bekannte Form</numerusform>
        </translation>
    </message>
    <message>
        <source>this is not a LabelMe file: it has no list of shapes</source>
        <translation>dies ist keine LabelMe-Datei: Die Liste der Formen fehlt</translation>
    </message>
    <message>
        <source>shape %1, &quot;%2&quot;: %3</source>
        <translation>Form %1, „%2“: %3</translation>
    </message>
    <message>
        <source>its picture &quot;%1&quot; is missing</source>
        <translation>das zugehörige Bild „%1“ fehlt</translation>
    </message>
    <message>
        <source>the mask&apos;s classes blend into each other, as after anti-aliasing, smooth scaling or JPEG compression; export it again with hard edges</source>
        <translation>die Klassen der Maske gehen ineinander über, wie nach Kantenglättung, weichem Skalieren oder JPEG-Kompression; exportieren Sie sie erneut mit harten Kanten</translation>
    </message>
    <message>
        <source>the legend does not tell &quot;%1&quot; from &quot;%2&quot; in this mask; use the masks of values</source>
        <translation>die Legende unterscheidet in dieser Maske „%1“ nicht von „%2“; verwenden Sie die Masken mit Werten</translation>
    </message>
    <message>
        <source>this is %1 pixels, but the mask of classes is %2</source>
        <translation>die Datei hat %1 Pixel, die Klassenmaske aber %2</translation>
    </message>
    <message>
        <source>the array has the shape (%1), not rows and columns</source>
        <translation>das Array hat die Form (%1) statt Zeilen und Spalten</translation>
    </message>
    <message>
        <source>this is not a NumPy array</source>
        <translation>dies ist kein NumPy-Array</translation>
    </message>
    <message>
        <source>the array&apos;s header is damaged</source>
        <translation>der Kopf des Arrays ist beschädigt</translation>
    </message>
    <message>
        <source>the array holds &quot;%1&quot;, not floats or whole numbers of 16 or 32 bits</source>
        <translation>das Array enthält „%1“ statt Gleitkommazahlen oder ganzer Zahlen mit 16 oder 32 Bit</translation>
    </message>
    <message>
        <source>the array is cut short</source>
        <translation>das Array ist abgeschnitten</translation>
    </message>
    <message>
        <source>the mask is a JPEG, whose compression blurs one class into another; export it again as PNG</source>
        <translation>die Maske ist ein JPEG, dessen Kompression die Klassen verwischt; exportieren Sie sie erneut als PNG</translation>
    </message>
    <message>
        <source>the mask has over %1 colours or values: it is a photo, or has been through JPEG compression or anti-aliasing</source>
        <translation>die Maske hat über %1 Farben oder Werte: Sie ist ein Foto oder wurde JPEG-komprimiert oder geglättet</translation>
    </message>
    <message>
        <source>the compressed run lengths are damaged</source>
        <translation>die komprimierten Lauflängen sind beschädigt</translation>
    </message>
    <message>
        <source>the run lengths do not add up to the picture&apos;s %1 pixels</source>
        <translation>die Lauflängen ergeben nicht die %1 Pixel des Bilds</translation>
    </message>
    <message>
        <source>a shape has more points than the limit of %1</source>
        <translation>eine Form hat mehr als die erlaubten %1 Punkte</translation>
    </message>
    <message>
        <source>a shape has a point that is no number, or is far outside the picture</source>
        <translation>ein Punkt einer Form ist keine Zahl oder liegt weit außerhalb des Bilds</translation>
    </message>
    <message>
        <source>the shapes are too many and too intricate to draw</source>
        <translation>die Formen sind zu zahlreich und zu verwickelt zum Zeichnen</translation>
    </message>
    <message>
        <source>a frame has more shapes than the limit of %1</source>
        <translation>ein Bild hat mehr als die erlaubten %1 Formen</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) have a box but no outline, and are left out</source>
        <translation>
            <numerusform>%n Objekt hat einen Rahmen, aber keinen Umriss, und wird ausgelassen</numerusform>
            <numerusform>%n Objekte haben einen Rahmen, aber keinen Umriss, und werden ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>die Datei überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>the class must be a whole number from 0</source>
        <translation>die Klasse muss eine ganze Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>a row needs a class and at least three corners</source>
        <translation>eine Zeile braucht eine Klasse und mindestens drei Ecken</translation>
    </message>
    <message>
        <source>corners must be shares of the picture from 0 to 1, not pixels</source>
        <translation>Ecken müssen Anteile des Bilds von 0 bis 1 sein, keine Pixel</translation>
    </message>
    <message>
        <source>places must be right_m and ahead_m in metres, or x and y in pixels, but the columns are %1</source>
        <translation>Orte müssen als right_m und ahead_m in Metern oder als x und y in Pixeln vorliegen, die Spalten sind aber %1</translation>
    </message>
    <message>
        <source>the unit is &quot;%1&quot;, but x and y must be pixels, and right_m and ahead_m metres</source>
        <translation>die Einheit ist „%1“, aber x und y müssen Pixel sein, right_m und ahead_m Meter</translation>
    </message>
    <message>
        <source>outcome must be ok, slipped or stuck, not &quot;%1&quot;</source>
        <translation>outcome muss ok, slipped oder stuck sein, nicht „%1“</translation>
    </message>
    <message>
        <source>%1 must be yes or no, not &quot;%2&quot;</source>
        <translation>%1 muss yes oder no sein, nicht „%2“</translation>
    </message>
    <message>
        <source>the speed is below 0</source>
        <translation>das Tempo liegt unter 0</translation>
    </message>
    <message>
        <source>the speed&apos;s column must name its unit: speed_mps or speed_kmh</source>
        <translation>die Spalte für das Tempo muss ihre Einheit nennen: speed_mps oder speed_kmh</translation>
    </message>
    <message>
        <source>there is no column &quot;outcome&quot;, &quot;slipped&quot; or &quot;stuck&quot;</source>
        <translation>es gibt keine Spalte „outcome“, „slipped“ oder „stuck“</translation>
    </message>
    <message>
        <source>the pixel %1 is out of view, or shows no ground within %2 m; are x and y in pixels?</source>
        <translation>das Pixel %1 liegt außer Sicht oder zeigt keinen Boden innerhalb von %2 m; sind x und y in Pixeln angegeben?</translation>
    </message>
    <message>
        <source>the point %1 is out of view, or beyond %2 m; is it in metres?</source>
        <translation>der Punkt %1 liegt außer Sicht oder weiter als %2 m entfernt; ist er in Metern angegeben?</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>die Datei fehlt</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text; save the file as &quot;CSV UTF-8&quot;</source>
        <translation>Zeile %1 ist kein UTF-8-Text; speichern Sie die Datei als „CSV UTF-8“</translation>
    </message>
    <message numerus="yes">
        <source>%n pixel(s) fit no class of the legend, and count as unlabelled</source>
        <translation>
            <numerusform>%n Pixel passt zu keiner Klasse der Legende und gilt als ungelabelt</numerusform>
            <numerusform>%n Pixel passen zu keiner Klasse der Legende und gelten als ungelabelt</numerusform>
        </translation>
    </message>
    <message>
        <source>this is %1 pixels, and is scaled to the picture&apos;s %2</source>
        <translation>die Datei hat %1 Pixel und wird auf die %2 des Bilds skaliert</translation>
    </message>
    <message>
        <source>its EXIF orientation turns it, and its mask is taken to be upright</source>
        <translation>die EXIF-Ausrichtung dreht das Bild; seine Maske gilt als aufrecht</translation>
    </message>
    <message>
        <source>the depth map is not used until its unit is given</source>
        <translation>die Tiefenkarte wird erst verwendet, wenn ihre Einheit angegeben ist</translation>
    </message>
    <message>
        <source>%1, so the camera is estimated</source>
        <translation>%1; die Kamera wird daher geschätzt</translation>
    </message>
    <message>
        <source>level must be from 0 to 10, not %1</source>
        <translation>level muss zwischen 0 und 10 liegen, ist aber %1</translation>
    </message>
    <message>
        <source>the row ends before its class and level</source>
        <translation>die Zeile endet vor Klasse und Stufe</translation>
    </message>
    <message>
        <source>there is neither a &quot;class&quot; nor a &quot;level&quot; column</source>
        <translation>es gibt weder eine Spalte „class“ noch „level“</translation>
    </message>
    <message>
        <source>there is a &quot;%1&quot; column but no &quot;%2&quot;; rename it, or add an empty &quot;%2&quot;</source>
        <translation>es gibt eine Spalte „%1“, aber keine Spalte „%2“; benennen Sie sie um oder fügen Sie eine leere Spalte „%2“ hinzu</translation>
    </message>
    <message>
        <source>a COCO file needs a list of &quot;%1&quot;</source>
        <translation>eine COCO-Datei braucht eine Liste „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%n of its picture(s) cannot be found, such as %1</source>
        <translation>
            <numerusform>%n ihrer Bilder ist nicht zu finden: %1</numerusform>
            <numerusform>%n ihrer Bilder sind nicht zu finden, etwa %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its picture(s) are annotated twice, such as %1; the earlier file counts</source>
        <translation>
            <numerusform>%n ihrer Bilder ist doppelt annotiert: %1; die frühere Datei zählt</numerusform>
            <numerusform>%n ihrer Bilder sind doppelt annotiert, etwa %1; die frühere Datei zählt</numerusform>
        </translation>
    </message>
    <message>
        <source>the file has changed since the data set was opened; open it again</source>
        <translation>die Datei hat sich seit dem Öffnen des Datensatzes geändert; öffnen Sie ihn erneut</translation>
    </message>
    <message>
        <source>it has no COCO file &quot;%1&quot;, but these: %2</source>
        <translation>es gibt keine COCO-Datei „%1“, aber diese: %2</translation>
    </message>
    <message>
        <source>%1 and %2 could both be the camera&apos;s calibration, so neither is used</source>
        <translation>%1 und %2 könnten beide die Kalibrierung der Kamera sein, daher wird keine verwendet</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) are left out, such as %1, because no annotation goes with just that name</source>
        <translation>
            <numerusform>%n Bild wird ausgelassen, %1, weil keine Annotation genau zu diesem Namen gehört</numerusform>
            <numerusform>%n Bilder werden ausgelassen, etwa %1, weil keine Annotation genau zu diesem Namen gehört</numerusform>
        </translation>
    </message>
    <message>
        <source>the folder holds more than the limit of %1 files or %2 folders</source>
        <translation>der Ordner enthält mehr als die erlaubten %1 Dateien oder %2 Ordner</translation>
    </message>
    <message>
        <source>fx, fy, height_m and depth_units_per_metre must be above 0</source>
        <translation>fx, fy, height_m und depth_units_per_metre müssen größer als 0 sein</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; needs a name and a colour like #33aa55</source>
        <translation>die Klasse „%1“ braucht einen Namen und eine Farbe wie #33aa55</translation>
    </message>
    <message>
        <source>the class %1 has no name</source>
        <translation>die Klasse %1 hat keinen Namen</translation>
    </message>
    <message>
        <source>nc is %1, but there are %2 names</source>
        <translation>nc ist %1, es gibt aber %2 Namen</translation>
    </message>
    <message>
        <source>a colour is written like #33aa55 or 51,170,85, not &quot;%1&quot;</source>
        <translation>eine Farbe schreibt man wie #33aa55 oder 51,170,85, nicht „%1“</translation>
    </message>
    <message>
        <source>the class has no name</source>
        <translation>die Klasse hat keinen Namen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same value as &quot;%2&quot;</source>
        <translation>„%1“ hat denselben Wert wie „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two classes</source>
        <translation>„%1“ erhält zwei Klassen</translation>
    </message>
    <message>
        <source>this is not a class&apos;s name in UTF-8</source>
        <translation>dies ist kein Klassenname in UTF-8</translation>
    </message>
    <message>
        <source>the ending must be .yaml</source>
        <translation>die Endung muss .yaml sein</translation>
    </message>
    <message>
        <source>there are two columns named &quot;%1&quot;</source>
        <translation>zwei Spalten heißen „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not under any column name</source>
        <translation>„%1“ steht unter keinem Spaltennamen</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 must be a plain whole number, not &quot;%2&quot;</source>
        <translation>%1 muss eine einfache ganze Zahl sein, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 must be a plain number, not &quot;%2&quot;</source>
        <translation>%1 muss eine einfache Zahl sein, nicht „%2“</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>no header row has these columns, parted by commas, semicolons or tabs: %1</source>
        <translation>keine Kopfzeile enthält, durch Kommas, Semikolons oder Tabulatoren getrennt, diese Spalten: %1</translation>
    </message>
    <message>
        <source>this has x and y columns, so it holds labels, not tags</source>
        <translation>die Datei hat die Spalten x und y, enthält also Labels, keine Attribute</translation>
    </message>
    <message>
        <source>the backup was not updated: %1</source>
        <translation>die Sicherung wurde nicht aktualisiert: %1</translation>
    </message>
    <message>
        <source>there is no backup beside it</source>
        <translation>daneben liegt keine Sicherung</translation>
    </message>
    <message>
        <source>a newer BeliefNet made this project, so it is left as it is</source>
        <translation>dieses Projekt stammt von einem neueren BeliefNet und bleibt daher unverändert</translation>
    </message>
    <message>
        <source>the project is not damaged, so it is left as it is</source>
        <translation>das Projekt ist nicht beschädigt und bleibt daher unverändert</translation>
    </message>
    <message>
        <source>the damaged file cannot be set aside</source>
        <translation>die beschädigte Datei lässt sich nicht beiseitelegen</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The frame %1 is no longer in the data set.</source>
        <translation>Das Bild %1 ist nicht mehr im Datensatz.</translation>
    </message>
    <message>
        <source>the project is damaged: its %1 record &quot;%2&quot; cannot be read</source>
        <translation>das Projekt ist beschädigt: Sein Eintrag „%2“ der Art %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>the project is damaged: its classes do not form a tree</source>
        <translation>das Projekt ist beschädigt: Seine Klassen bilden keinen Baum</translation>
    </message>
    <message>
        <source>no frame of the data set can be read: %1</source>
        <translation>kein Bild des Datensatzes ist lesbar: %1</translation>
    </message>
    <message>
        <source>the file has been moved or deleted</source>
        <translation>die Datei wurde verschoben oder gelöscht</translation>
    </message>
    <message>
        <source>the project&apos;s folder cannot be written to</source>
        <translation>der Ordner des Projekts ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>the file cannot be written; the disk or a quota may be full</source>
        <translation>die Datei lässt sich nicht schreiben; vielleicht ist der Datenträger oder ein Kontingent voll</translation>
    </message>
    <message>
        <source>this is not a BeliefNet project</source>
        <translation>dies ist kein BeliefNet-Projekt</translation>
    </message>
    <message>
        <source>the project is damaged</source>
        <translation>das Projekt ist beschädigt</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>another program is using the project</source>
        <translation>ein anderes Programm verwendet das Projekt</translation>
    </message>
    <message>
        <source>the copy was cancelled</source>
        <translation>das Kopieren wurde abgebrochen</translation>
    </message>
    <message>
        <source>the data set has no depth maps</source>
        <translation>der Datensatz hat keine Tiefenkarten</translation>
    </message>
    <message>
        <source>The first depth map reaches from %1 m to %2 m, with a median of %3 m.</source>
        <translation>Die erste Tiefenkarte reicht von %1 m bis %2 m, im Median %3 m.</translation>
    </message>
    <message>
        <source>the project cannot be written to (%1)</source>
        <translation>das Projekt ist nicht beschreibbar (%1)</translation>
    </message>
    <message>
        <source>another BeliefNet process is editing this project</source>
        <translation>ein anderer BeliefNet-Prozess bearbeitet dieses Projekt</translation>
    </message>
    <message>
        <source>no frame has the tag %1:%2 yet</source>
        <translation>noch kein Bild hat das Attribut %1:%2</translation>
    </message>
    <message>
        <source>a tag needs a key other than &quot;frame&quot;, &quot;x&quot; and &quot;y&quot;</source>
        <translation>ein Attribut braucht einen anderen Namen als „frame“, „x“ und „y“</translation>
    </message>
    <message>
        <source>an earlier row gives this frame another %1</source>
        <translation>eine frühere Zeile gibt diesem Bild einen anderen Wert für %1</translation>
    </message>
    <message>
        <source>rule %1 says the same already</source>
        <translation>Regel %1 besagt schon dasselbe</translation>
    </message>
    <message>
        <source>rule %1 is a red line: changing it needs a reason</source>
        <translation>Regel %1 ist eine rote Linie: Zum Ändern ist eine Begründung nötig</translation>
    </message>
    <message>
        <source>there is no rule %1</source>
        <translation>es gibt keine Regel %1</translation>
    </message>
    <message>
        <source>rule %1 is a red line: removing it needs a reason</source>
        <translation>Regel %1 ist eine rote Linie: Zum Entfernen ist eine Begründung nötig</translation>
    </message>
    <message>
        <source>automatic retraining on</source>
        <translation>automatisches Training an</translation>
    </message>
    <message>
        <source>automatic retraining off</source>
        <translation>automatisches Training aus</translation>
    </message>
    <message>
        <source>the evaluation was cancelled</source>
        <translation>die Auswertung wurde abgebrochen</translation>
    </message>
    <message>
        <source>a comparator failed: %1</source>
        <translation>ein Vergleichssystem ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>surface regions</source>
        <translation>Flächenregionen</translation>
    </message>
    <message>
        <source>grass regions</source>
        <translation>Grasregionen</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>Regionen</translation>
    </message>
    <message numerus="yes">
        <source>there are too few labels to evaluate: it takes %1 %2 with a level, in at least %3 frames, and the project has %4 in %n frame(s)</source>
        <translation>
            <numerusform>zu wenige Labels für eine Auswertung: Nötig sind %1 %2 mit Stufe in mindestens %3 Bildern, das Projekt hat %4 in %n Bild</numerusform>
            <numerusform>zu wenige Labels für eine Auswertung: Nötig sind %1 %2 mit Stufe in mindestens %3 Bildern, das Projekt hat %4 in %n Bildern</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the mask changed during the evaluation</source>
        <translation>%1: Die Maske hat sich während der Auswertung geändert</translation>
    </message>
    <message>
        <source>the mask has more regions than the limit of %1</source>
        <translation>die Maske hat mehr als die erlaubten %1 Regionen</translation>
    </message>
    <message>
        <source>Started with %1</source>
        <translation>Begonnen mit: %1</translation>
    </message>
    <message>
        <source>Relabelled %1</source>
        <translation>Gelabelt: %1</translation>
    </message>
    <message>
        <source>Changed class: %1</source>
        <translation>Klasse geändert: %1</translation>
    </message>
    <message>
        <source>Removed the label on %1</source>
        <translation>Label entfernt: %1</translation>
    </message>
    <message>
        <source>Accepted the suggestion for %1</source>
        <translation>Vorschlag übernommen: %1</translation>
    </message>
    <message>
        <source>Could not tell: %1</source>
        <translation>Unklar: %1</translation>
    </message>
    <message>
        <source>Mask is wrong: %1</source>
        <translation>Maske falsch: %1</translation>
    </message>
    <message>
        <source>Put a displaced label on %1</source>
        <translation>Verwaistes Label zugeordnet: %1</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>Geteilt: %1</translation>
    </message>
    <message>
        <source>Merged regions into %1</source>
        <translation>Regionen vereint: %1</translation>
    </message>
    <message>
        <source>Drew a region in %1</source>
        <translation>Region gezeichnet in %1</translation>
    </message>
    <message>
        <source>Restored the mask&apos;s regions in %1</source>
        <translation>Regionen der Maske wiederhergestellt in %1</translation>
    </message>
    <message>
        <source>Marked %1 as done</source>
        <translation>%1 abgeschlossen</translation>
    </message>
    <message>
        <source>Reopened %1</source>
        <translation>%1 wieder geöffnet</translation>
    </message>
    <message>
        <source>Added the class %1</source>
        <translation>Klasse hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Edited the class %1</source>
        <translation>Klasse bearbeitet: %1</translation>
    </message>
    <message>
        <source>Tagged %1</source>
        <translation>Attribut gesetzt: %1</translation>
    </message>
    <message>
        <source>Imported labels: %1</source>
        <translation>Labels importiert: %1</translation>
    </message>
    <message>
        <source>Imported tags: %1</source>
        <translation>Attribute importiert: %1</translation>
    </message>
    <message>
        <source>Added the rule: %1</source>
        <translation>Regel hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Changed a rule to: %1</source>
        <translation>Regel geändert zu: %1</translation>
    </message>
    <message>
        <source>Removed the rule: %1</source>
        <translation>Regel entfernt: %1</translation>
    </message>
    <message>
        <source>Switched off the belief &quot;%1&quot;</source>
        <translation>Annahme „%1“ ausgeschaltet</translation>
    </message>
    <message>
        <source>Switched on the belief &quot;%1&quot;</source>
        <translation>Annahme „%1“ eingeschaltet</translation>
    </message>
    <message>
        <source>Rolled back to %1</source>
        <translation>Zurückgekehrt zu %1</translation>
    </message>
    <message>
        <source>Imported the model %1</source>
        <translation>Modell importiert: %1</translation>
    </message>
    <message>
        <source>Approved: %1</source>
        <translation>Freigegeben: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>Noted: %1</source>
        <translation>Notiert: %1</translation>
    </message>
    <message>
        <source>Marked as mask noise: %1</source>
        <translation>Als Maskenrauschen markiert: %1</translation>
    </message>
    <message>
        <source>Imported logged routes: %1</source>
        <translation>Gefahrene Routen importiert: %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Eingestellt: %1</translation>
    </message>
    <message>
        <source>Pointed to the data set in %1</source>
        <translation>Datensatz neu verknüpft: %1</translation>
    </message>
    <message>
        <source>Bookmarked %1</source>
        <translation>Lesezeichen gesetzt: %1</translation>
    </message>
    <message>
        <source>Changed the bookmark %1</source>
        <translation>Lesezeichen geändert: %1</translation>
    </message>
    <message>
        <source>Removed the bookmark %1</source>
        <translation>Lesezeichen entfernt: %1</translation>
    </message>
    <message>
        <source>Trained %1</source>
        <translation>%1 trainiert</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Removed the tag %1</source>
        <translation>Attribut entfernt: %1</translation>
    </message>
    <message>
        <source>Imported from a file</source>
        <translation>Aus einer Datei importiert</translation>
    </message>
    <message>
        <source>One step on one label</source>
        <translation>Ein Schritt mit einem Label</translation>
    </message>
    <message>
        <source>Retrained, with no edit since the one before</source>
        <translation>Neu trainiert, ohne Änderung seit dem vorigen</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n other edit(s)</source>
        <translation>
            <numerusform>%1 und %n weitere Änderung</numerusform>
            <numerusform>%1 und %n weitere Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>no region changes level</source>
        <translation>keine Region ändert ihre Stufe</translation>
    </message>
    <message numerus="yes">
        <source>a different level for %n region(s), in %1</source>
        <translation>
            <numerusform>andere Stufe für %n Region (%1)</numerusform>
            <numerusform>andere Stufe für %n Regionen (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n Bild</numerusform>
            <numerusform>%n Bilder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n region(s)</source>
        <translation>
            <numerusform>%n Region</numerusform>
            <numerusform>%n Regionen</numerusform>
        </translation>
    </message>
    <message>
        <source>the frame has changed; look at it again</source>
        <translation>das Bild hat sich geändert; sehen Sie es sich erneut an</translation>
    </message>
    <message>
        <source>there is no level to accept for this region; press a number</source>
        <translation>für diese Region gibt es keine Stufe zum Übernehmen; drücken Sie eine Ziffer</translation>
    </message>
    <message>
        <source>you have no label on this region</source>
        <translation>Sie haben diese Region nicht gelabelt</translation>
    </message>
    <message>
        <source>%1 has a label on this region already</source>
        <translation>%1 hat diese Region schon gelabelt</translation>
    </message>
    <message>
        <source>%1; its labels are kept unchecked</source>
        <translation>%1; seine Labels bleiben ungeprüft erhalten</translation>
    </message>
    <message>
        <source>%1; the row is left out</source>
        <translation>%1; die Zeile wird ausgelassen</translation>
    </message>
    <message>
        <source>no labels come with this data set</source>
        <translation>dieser Datensatz bringt keine Labels mit</translation>
    </message>
    <message>
        <source>bundled with %1</source>
        <translation>mitgeliefert für %1</translation>
    </message>
    <message>
        <source>this region is background, such as sky; give it a class before a level</source>
        <translation>diese Region ist Hintergrund, etwa Himmel; geben Sie ihr erst eine Klasse, dann eine Stufe</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out: the project has a later revision of the same label</source>
        <translation>
            <numerusform>%n Zeile ausgelassen: Das Projekt hat eine neuere Fassung desselben Labels</numerusform>
            <numerusform>%n Zeilen ausgelassen: Das Projekt hat neuere Fassungen derselben Labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n label(s) made on another mask: kept as displaced</source>
        <translation>
            <numerusform>%n Label stammt von einer anderen Maske und bleibt als verwaist erhalten</numerusform>
            <numerusform>%n Labels stammen von einer anderen Maske und bleiben als verwaist erhalten</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for all classes, so no region can have it</source>
        <translation>„%1“ steht für alle Klassen und lässt sich daher keiner Region geben</translation>
    </message>
    <message>
        <source>there would be more classes than the limit of %1</source>
        <translation>es gäbe mehr als die erlaubten %1 Klassen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a new class: it is unrated, and not drivable, until it has a trained label</source>
        <translation>„%1“ ist eine neue Klasse: Sie ist ohne Stufe und nicht befahrbar, bis ein Label für sie trainiert ist</translation>
    </message>
    <message>
        <source>%L1 m/s is far above the vehicle&apos;s top speed of %L2 m/s; is it in another unit?</source>
        <translation>%L1 m/s liegt weit über dem Höchsttempo des Fahrzeugs von %L2 m/s; ist es eine andere Einheit?</translation>
    </message>
    <message>
        <source>the place is out of view, under the camera, so it has no region</source>
        <translation>der Ort liegt außer Sicht unter der Kamera und hat daher keine Region</translation>
    </message>
    <message>
        <source>a route needs two points or more, and this frame has one</source>
        <translation>eine Route braucht mindestens zwei Punkte, dieses Bild hat nur einen</translation>
    </message>
    <message numerus="yes">
        <source>The log suggests a level for %n region(s).</source>
        <translation>
            <numerusform>Das Protokoll schlägt für %n Region eine Stufe vor.</numerusform>
            <numerusform>Das Protokoll schlägt für %n Regionen eine Stufe vor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Labelled already, and unchanged: %n region(s).</source>
        <translation>
            <numerusform>Schon gelabelt und unverändert: %n Region.</numerusform>
            <numerusform>Schon gelabelt und unverändert: %n Regionen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazards or unrated, which only a person may rate: %n region(s).</source>
        <translation>
            <numerusform>Gefahr oder ohne Stufe, daher nur von Hand einzustufen: %n Region.</numerusform>
            <numerusform>Gefahr oder ohne Stufe, daher nur von Hand einzustufen: %n Regionen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The vehicle slipped or stuck on ground that a label calls easier; look at %n frame(s): %1.</source>
        <translation>
            <numerusform>Das Fahrzeug rutschte oder steckte fest, wo ein Label leichteres Gelände angibt; prüfen Sie %n Bild: %1.</numerusform>
            <numerusform>Das Fahrzeug rutschte oder steckte fest, wo ein Label leichteres Gelände angibt; prüfen Sie %n Bilder: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the file gives the class %1 another baseline or role; the project&apos;s stays</source>
        <translation>die Datei gibt der Klasse %1 eine andere Grundstufe oder Art; die des Projekts bleibt</translation>
    </message>
    <message>
        <source>model %1</source>
        <translation>Modell %1</translation>
    </message>
    <message>
        <source>this is not a BeliefNet model: %1</source>
        <translation>dies ist kein BeliefNet-Modell: %1</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation>der Name „%1“ ist vergeben</translation>
    </message>
    <message>
        <source>a class needs a name of up to 60 letters, digits and spaces that a rule can use</source>
        <translation>eine Klasse braucht einen Namen aus bis zu 60 Buchstaben, Ziffern und Leerzeichen, den eine Regel verwenden kann</translation>
    </message>
    <message>
        <source>unlabelled ground is never drivable, so it cannot be edited or be a parent</source>
        <translation>ungelabeltes Gelände ist nie befahrbar; es lässt sich weder bearbeiten noch zur Oberklasse machen</translation>
    </message>
    <message>
        <source>a class cannot be moved under itself</source>
        <translation>eine Klasse lässt sich nicht unter sich selbst verschieben</translation>
    </message>
    <message>
        <source>this move changes what a red line covers, so it needs a reason</source>
        <translation>dieses Verschieben ändert, wofür eine rote Linie gilt, und braucht daher eine Begründung</translation>
    </message>
    <message>
        <source>classes may be nested %1 deep at most</source>
        <translation>Klassen dürfen höchstens %1 Ebenen tief geschachtelt sein</translation>
    </message>
    <message>
        <source>level %1 needs a name</source>
        <translation>Stufe %1 braucht einen Namen</translation>
    </message>
    <message>
        <source>level %1 cannot have that speed: a level is no faster than the one before, and only 9 and 10 stand still</source>
        <translation>Stufe %1 kann dieses Tempo nicht haben: Keine Stufe ist schneller als die vorige, und nur 9 und 10 bedeuten Stillstand</translation>
    </message>
    <message>
        <source>the names and speeds of the levels</source>
        <translation>Namen und Tempo der Stufen</translation>
    </message>
    <message>
        <source>this data set has none of the project&apos;s frames, such as %1</source>
        <translation>dieser Datensatz hat keines der Bilder des Projekts, etwa %1</translation>
    </message>
    <message numerus="yes">
        <source>this data set lacks %n frame(s) of the project, such as %1; their edits are kept</source>
        <translation>
            <numerusform>diesem Datensatz fehlt %n Bild des Projekts, %1; die Änderungen daran bleiben erhalten</numerusform>
            <numerusform>diesem Datensatz fehlen %n Bilder des Projekts, etwa %1; die Änderungen daran bleiben erhalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Red line · %1</source>
        <translation>Rote Linie · %1</translation>
    </message>
    <message>
        <source>Rule · %1</source>
        <translation>Regel · %1</translation>
    </message>
    <message>
        <source>this frame has the limit of %1 region edits</source>
        <translation>dieses Bild hat schon die erlaubten %1 Änderungen an Regionen</translation>
    </message>
    <message>
        <source>the stroke does not cut a region in two</source>
        <translation>der Strich teilt keine Region</translation>
    </message>
    <message>
        <source>select two or more regions to merge, with Shift and a click, or with J</source>
        <translation>wählen Sie zum Vereinen mindestens zwei Regionen aus, mit Umschalt und Klick oder mit J</translation>
    </message>
    <message>
        <source>merging would hide a hazard (%1) in %2; change its class or level first</source>
        <translation>das Vereinen würde eine Gefahr (%1) in einer anderen Region (%2) verbergen; ändern Sie zuerst ihre Klasse oder Stufe</translation>
    </message>
    <message>
        <source>the outline holds too few pixels</source>
        <translation>der Umriss enthält zu wenige Pixel</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>drove off limits</source>
        <translation>Sperrfläche befahren</translation>
    </message>
    <message>
        <source>drove a red line</source>
        <translation>rote Linie befahren</translation>
    </message>
    <message>
        <source>picture changed</source>
        <translation>Bild geändert</translation>
    </message>
    <message>
        <source>camera changed</source>
        <translation>Kamera geändert</translation>
    </message>
    <message>
        <source>vehicle changed</source>
        <translation>Fahrzeug geändert</translation>
    </message>
    <message>
        <source>answer changed</source>
        <translation>Ergebnis geändert</translation>
    </message>
    <message>
        <source>must wait</source>
        <translation>muss warten</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>keine Route</translation>
    </message>
    <message>
        <source>someone near?</source>
        <translation>jemand nahe?</translation>
    </message>
    <message>
        <source>red line</source>
        <translation>rote Linie</translation>
    </message>
    <message>
        <source>difficult ground</source>
        <translation>schweres Gelände</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>unvertraut</translation>
    </message>
    <message>
        <source>model unsure</source>
        <translation>Modell unsicher</translation>
    </message>
    <message>
        <source>%1: labelled %2 by %3.</source>
        <translation>%1: von %3 mit %2 gelabelt.</translation>
    </message>
    <message>
        <source>%1 The rule: %2.</source>
        <translation>%1 Es gilt die Regel „%2“.</translation>
    </message>
    <message>
        <source>the decision is by %1; approve or reject to store a note of your own</source>
        <translation>die Entscheidung stammt von %1; geben Sie frei oder lehnen Sie ab, um eine eigene Notiz zu speichern</translation>
    </message>
    <message>
        <source>Part of an uneventful run</source>
        <translation>Teil eines unauffälligen Abschnitts</translation>
    </message>
    <message>
        <source>there is no undecided frame from here to the next one that needs attention</source>
        <translation>von hier bis zum nächsten zu prüfenden Bild ist schon alles entschieden</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s), up to %1</source>
        <translation>
            <numerusform>%n Bild, bis %1</numerusform>
            <numerusform>%n Bilder, bis %1</numerusform>
        </translation>
    </message>
    <message>
        <source>this region is mobile, or too large to be noise; if the mask is wrong, change its class</source>
        <translation>diese Region ist beweglich oder zu groß für Rauschen; ändern Sie ihre Klasse, falls die Maske falsch ist</translation>
    </message>
    <message>
        <source>this region borders no plain ground that it could be part of; give it a class instead</source>
        <translation>diese Region grenzt an keine einfache Fläche, zu der sie gehören könnte; geben Sie ihr stattdessen eine Klasse</translation>
    </message>
    <message>
        <source>the pixel %1,%2 is above the horizon</source>
        <translation>das Pixel %1,%2 liegt über dem Horizont</translation>
    </message>
    <message>
        <source>no file names the classes; add a labelmap.txt or, for YOLO, a data.yaml, or give --legend FILE</source>
        <translation>keine Datei nennt die Klassen; fügen Sie eine labelmap.txt oder für YOLO eine data.yaml hinzu, oder geben Sie --legend DATEI an</translation>
    </message>
    <message>
        <source>the depth maps do not say their unit; give --depth-unit with m, mm, 1/256 (ZoeDepth, KITTI) or none</source>
        <translation>die Tiefenkarten nennen ihre Einheit nicht; geben Sie --depth-unit mit m, mm, 1/256 (ZoeDepth, KITTI) oder none an</translation>
    </message>
    <message>
        <source>the file exists already, and is left as it is</source>
        <translation>die Datei gibt es schon; sie bleibt unverändert</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>how the data set is read</source>
        <translation>wie der Datensatz gelesen wird</translation>
    </message>
    <message numerus="yes">
        <source>%1: the mask no longer fits %n split(s) or merge(s)</source>
        <translation>
            <numerusform>%1: Die Maske passt nicht mehr zu %n Teilung oder Vereinigung</numerusform>
            <numerusform>%1: Die Maske passt nicht mehr zu %n Teilungen oder Vereinigungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the label by %2 at %3,%4 no longer fits the mask; it is kept but does not count</source>
        <translation>%1: Das Label von %2 bei %3,%4 passt nicht mehr zur Maske; es bleibt erhalten, zählt aber nicht</translation>
    </message>
    <message>
        <source>the pixel %1,%2 is outside the picture, which is %3 x %4</source>
        <translation>das Pixel %1,%2 liegt außerhalb des Bilds von %3 x %4</translation>
    </message>
    <message>
        <source>a newer BeliefNet made this project (format %1)</source>
        <translation>dieses Projekt stammt von einem neueren BeliefNet (Format %1)</translation>
    </message>
    <message>
        <source>this is a folder, not a project</source>
        <translation>dies ist ein Ordner, kein Projekt</translation>
    </message>
    <message>
        <source>the project is missing</source>
        <translation>das Projekt fehlt</translation>
    </message>
    <message>
        <source>this is the open project itself</source>
        <translation>dies ist das geöffnete Projekt selbst</translation>
    </message>
    <message>
        <source>the project is damaged: it has a record of an unknown kind</source>
        <translation>das Projekt ist beschädigt: Es hat einen Eintrag unbekannter Art</translation>
    </message>
    <message>
        <source>the frame %1 has labels, but is no longer in the data set</source>
        <translation>das Bild %1 hat Labels, ist aber nicht mehr im Datensatz</translation>
    </message>
    <message numerus="yes">
        <source>%1: the mask no longer fits %n label(s)</source>
        <translation>
            <numerusform>%1: Die Maske passt nicht mehr zu %n Label</numerusform>
            <numerusform>%1: Die Maske passt nicht mehr zu %n Labels</numerusform>
        </translation>
    </message>
    <message>
        <source>no labelled frame can be read: %1</source>
        <translation>kein gelabeltes Bild ist lesbar: %1</translation>
    </message>
    <message>
        <source>the project is damaged: its model cannot be read (%1)</source>
        <translation>das Projekt ist beschädigt: Sein Modell ist nicht lesbar (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (assumed: a tag is not set)</source>
        <translation>%1 (unterstellt: ein Attribut fehlt)</translation>
    </message>
    <message>
        <source>Hazard · never below %1</source>
        <translation>Gefahr · nie unter %1</translation>
    </message>
    <message>
        <source>Caution · few labels like this</source>
        <translation>Vorsicht · kaum ähnliche Labels</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>%1 (absent: %2)</source>
        <translation>%1 (fehlt: %2)</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>score for level %1</source>
        <translation>Wert für Stufe %1</translation>
    </message>
    <message>
        <source>%1: %2, the usual level, %3.</source>
        <translation>%1: %2, wie üblich. %3.</translation>
    </message>
    <message>
        <source>%1: %2, the usual level.</source>
        <translation>%1: %2, wie üblich.</translation>
    </message>
    <message>
        <source>%1: %2, the usual level. Nothing learnt here says otherwise.</source>
        <translation>%1: %2, wie üblich. Nichts Gelerntes spricht hier dagegen.</translation>
    </message>
    <message>
        <source>as the labels of this class have taught</source>
        <translation>Das ergibt sich aus den Labels dieser Klasse</translation>
    </message>
    <message>
        <source>%1: %2 here, %3.</source>
        <translation>%1: hier %2. %3.</translation>
    </message>
    <message>
        <source>%1: usually %2, but %3 here, %4.</source>
        <translation>%1: sonst %2, hier aber %3. %4.</translation>
    </message>
    <message>
        <source>held by a red line</source>
        <translation>Das gibt eine rote Linie vor</translation>
    </message>
    <message>
        <source>following a rule</source>
        <translation>Das folgt aus einer Regel</translation>
    </message>
    <message>
        <source>because a hazard is never rated lower</source>
        <translation>Eine Gefahr wird nie niedriger eingestuft</translation>
    </message>
    <message>
        <source>mainly because of %1</source>
        <translation>Ausschlaggebend: %1</translation>
    </message>
    <message>
        <source>higher labels on similar ground</source>
        <translation>höher gelabeltes Vergleichsgelände</translation>
    </message>
    <message>
        <source>lower labels on similar ground</source>
        <translation>niedriger gelabeltes Vergleichsgelände</translation>
    </message>
    <message>
        <source>the rule “%1”</source>
        <translation>die Regel „%1“</translation>
    </message>
    <message>
        <source>having few labels like it</source>
        <translation>der Mangel an ähnlichen Labels</translation>
    </message>
    <message>
        <source>its %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 is background, so it has no level.</source>
        <translation>%1: Hintergrund, daher ohne Stufe.</translation>
    </message>
    <message>
        <source>The mask gives this patch no class. It is not drivable until it has a class or a label.</source>
        <translation>Die Maske gibt diesem Fleck keine Klasse. Er ist erst mit einer Klasse oder einem Label befahrbar.</translation>
    </message>
    <message>
        <source>%1 has no baseline and no trained label. It is not drivable until it has one.</source>
        <translation>%1: weder Grundstufe noch trainiertes Label, daher nicht befahrbar.</translation>
    </message>
    <message>
        <source>%1 nearby</source>
        <translation>%1 in der Nähe</translation>
    </message>
    <message>
        <source>%1 along its edge</source>
        <translation>%1 am Rand</translation>
    </message>
    <message>
        <source>that region</source>
        <translation>diese Region</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>refined</source>
        <translation>verfeinert</translation>
    </message>
    <message>
        <source>published</source>
        <translation>publiziert</translation>
    </message>
    <message>
        <source>Any ground</source>
        <translation>Jedes Gelände</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>höher</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>niedriger</translation>
    </message>
    <message>
        <source>towards %1</source>
        <translation>hin zu %1</translation>
    </message>
    <message>
        <source>away from %1</source>
        <translation>weg von %1</translation>
    </message>
    <message>
        <source>no shift</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>%1: %2 with %3 (from a correction)</source>
        <translation>%1: %2, wenn %3 (aus einer Korrektur)</translation>
    </message>
    <message>
        <source>%1: %2 with %3</source>
        <translation>%1: %2, wenn %3</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>with the %1 tag unset</source>
        <translation>Attribut „%1“ nicht gesetzt</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>with %1 touching it</source>
        <translation>%1 direkt angrenzend</translation>
    </message>
    <message>
        <source>with %1 moved to %2</source>
        <translation>%1 auf %2 verschoben</translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>%1 direkt links</translation>
    </message>
    <message>
        <source>%1 on the right</source>
        <translation>%1 direkt rechts</translation>
    </message>
    <message>
        <source>%1 %2 to the left</source>
        <translation>%1 %2 links</translation>
    </message>
    <message>
        <source>%1 %2 to the right</source>
        <translation>%1 %2 rechts</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>touching</source>
        <translation>grenzt an</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>under 1 m</source>
        <translation>unter 1 m</translation>
    </message>
    <message>
        <source>~%1 m</source>
        <translation>~%1 m</translation>
    </message>
    <message>
        <source>high left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>high right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>low left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>low right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>bordering %1</source>
        <translation>%1 angrenzend</translation>
    </message>
    <message>
        <source>a person, animal or vehicle on or against it</source>
        <translation>Person, Tier oder Fahrzeug darauf oder daran</translation>
    </message>
    <message>
        <source>%1 (slightly)</source>
        <translation>%1 (etwas)</translation>
    </message>
    <message>
        <source>not drivable · %1 caution</source>
        <translation>nicht befahrbar · %1 Vorsicht</translation>
    </message>
    <message>
        <source>%1% speed · %2 caution</source>
        <translation>%1 % Tempo · %2 Vorsicht</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>ca. %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>It takes as long</source>
        <translation>Sie dauert gleich lang</translation>
    </message>
    <message>
        <source>It takes %1 longer</source>
        <translation>Sie dauert %1 länger</translation>
    </message>
    <message>
        <source>It is %1 quicker</source>
        <translation>Sie ist %1 schneller</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, at the same worst level.</source>
        <translation>%1, bei gleicher Höchststufe.</translation>
    </message>
    <message>
        <source>%1, and its worst level is %2 instead of %3.</source>
        <translation>%1, und ihre Höchststufe ist %2 statt %3.</translation>
    </message>
    <message>
        <source>worst level %1</source>
        <translation>Höchststufe %1</translation>
    </message>
    <message>
        <source>ends at the goal</source>
        <translation>endet am Ziel</translation>
    </message>
    <message>
        <source>ends at the planning range of %1 m</source>
        <translation>endet an der Planungsgrenze von %1 m</translation>
    </message>
    <message>
        <source>wait: %1</source>
        <translation>warten: %1</translation>
    </message>
    <message>
        <source>no route: the vehicle cannot turn sharply enough</source>
        <translation>keine Route: Der Wendekreis ist zu groß</translation>
    </message>
    <message>
        <source>ends before %1</source>
        <translation>endet davor: %1</translation>
    </message>
    <message>
        <source>no route: %1</source>
        <translation>keine Route: %1</translation>
    </message>
    <message>
        <source>%1 %2 ahead</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>ground assumed clear</source>
        <translation>als frei geltender Boden</translation>
    </message>
    <message>
        <source>unseen ground</source>
        <translation>nicht einsehbares Gelände</translation>
    </message>
    <message>
        <source>unlabelled ground</source>
        <translation>ungelabeltes Gelände</translation>
    </message>
    <message>
        <source>unrated %1</source>
        <translation>%1 (ohne Stufe)</translation>
    </message>
    <message>
        <source>ground hidden by %1</source>
        <translation>verdecktes Gelände (%1)</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1 (Stufe %2)</translation>
    </message>
    <message>
        <source>Left of the %1</source>
        <translation>%1, links vorbei</translation>
    </message>
    <message>
        <source>Further left</source>
        <translation>Weiter links</translation>
    </message>
    <message>
        <source>Right of the %1</source>
        <translation>%1, rechts vorbei</translation>
    </message>
    <message>
        <source>Further right</source>
        <translation>Weiter rechts</translation>
    </message>
    <message>
        <source>Through the %1</source>
        <translation>%1, mittendurch</translation>
    </message>
    <message>
        <source>Along the %1</source>
        <translation>%1, der Länge nach</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Geradeaus</translation>
    </message>
    <message>
        <source>It is %1 shorter.</source>
        <translation>Sie ist %1 kürzer.</translation>
    </message>
    <message>
        <source>%1 more on %2</source>
        <translation>%1 mehr %2</translation>
    </message>
    <message>
        <source>%1 less on %2</source>
        <translation>%1 weniger %2</translation>
    </message>
    <message>
        <source>It drives %1.</source>
        <translation>Auf der Strecke: %1.</translation>
    </message>
    <message>
        <source>It crosses the same ground.</source>
        <translation>Sie führt über dasselbe Gelände.</translation>
    </message>
    <message>
        <source>a class</source>
        <translation>eine Klasse</translation>
    </message>
    <message>
        <source>&quot;when&quot; or &quot;is&quot;</source>
        <translation>„when“ oder „is“</translation>
    </message>
    <message>
        <source>&quot;near&quot;, &quot;not&quot;, a trait, or a tag such as ground:wet</source>
        <translation>„near“, „not“, ein Merkmal oder ein Attribut wie ground:wet</translation>
    </message>
    <message>
        <source>&quot;and&quot;, &quot;or&quot; or &quot;is&quot;</source>
        <translation>„and“, „or“ oder „is“</translation>
    </message>
    <message>
        <source>a distance in metres, such as 2.5 m</source>
        <translation>ein Abstand in Metern wie 2.5 m</translation>
    </message>
    <message>
        <source>the unit &quot;m&quot;</source>
        <translation>die Einheit „m“</translation>
    </message>
    <message>
        <source>a closing bracket</source>
        <translation>eine schließende Klammer</translation>
    </message>
    <message>
        <source>a closing quotation mark</source>
        <translation>ein schließendes Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;least&quot; or &quot;most&quot;</source>
        <translation>„least“ oder „most“</translation>
    </message>
    <message>
        <source>a level from 0 to 10</source>
        <translation>eine Stufe von 0 bis 10</translation>
    </message>
    <message>
        <source>the end of the rule</source>
        <translation>das Ende der Regel</translation>
    </message>
    <message>
        <source>the rule is longer than the limit of %1 bytes</source>
        <translation>die Regel ist länger als die erlaubten %1 Bytes</translation>
    </message>
    <message>
        <source>the rule is nested deeper than the limit of %1</source>
        <translation>die Regel ist tiefer geschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>there is no class &quot;%1&quot;</source>
        <translation>es gibt keine Klasse „%1“</translation>
    </message>
    <message>
        <source>expected %1, but the rule ends</source>
        <translation>erwartet wird %1, aber die Regel endet</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translation>erwartet wird %1, dort steht aber „%2“</translation>
    </message>
    <message>
        <source>%1 within %2 m</source>
        <translation>%1 im Umkreis von %2 m</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>%1; did you mean &quot;%2&quot;?</source>
        <translation>%1; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1: Stufe %2</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1: mindestens %2</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: höchstens %2</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1, wenn %2</translation>
    </message>
    <message>
        <source>in force; weighed at the next retraining</source>
        <translation>in Kraft; wird beim nächsten Training gewichtet</translation>
    </message>
    <message>
        <source>%1 for, %2 against</source>
        <translation>%1 dafür, %2 dagegen</translation>
    </message>
    <message>
        <source>always holds · %1</source>
        <translation>gilt immer · %1</translation>
    </message>
    <message>
        <source>disproved, does nothing · %1</source>
        <translation>widerlegt, wirkungslos · %1</translation>
    </message>
    <message>
        <source>trusted %1% · %2</source>
        <translation>Vertrauen %1 % · %2</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>d. MMM HH:mm</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nichts wurde exportiert</translation>
    </message>
    <message>
        <source>Copy as PNG</source>
        <translation>Als PNG kopieren</translation>
    </message>
    <message>
        <source>Copy as SVG</source>
        <translation>Als SVG kopieren</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>Als PNG exportieren…</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Export as SVG…</source>
        <translation>Als SVG exportieren…</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>can&apos;t tell</source>
        <translation>unklar</translation>
    </message>
    <message>
        <source>mask is wrong</source>
        <translation>Maske falsch</translation>
    </message>
    <message>
        <source>Baseline of %1</source>
        <translation>Grundstufe für: %1</translation>
    </message>
    <message>
        <source>Regions that get this level will show here.</source>
        <translation>Hier erscheinen Regionen mit dieser Stufe.</translation>
    </message>
    <message>
        <source>Rating guide</source>
        <translation>Leitfaden zum Einstufen</translation>
    </message>
    <message>
        <source>The examples are this project&apos;s own labels. Click one to go there.</source>
        <translation>Die Beispiele sind Labels dieses Projekts. Ein Klick führt dorthin.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Of full speed</source>
        <translation>Vom Höchsttempo</translation>
    </message>
    <message>
        <source>Name of level %1</source>
        <translation>Name der Stufe %1</translation>
    </message>
    <message>
        <source>Speed on level %1</source>
        <translation>Tempo auf Stufe %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>COCO, only %1</source>
        <translation>COCO, nur %1</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) of those tried cannot be read. %1</source>
        <translation>
            <numerusform>%n der geprüften Bilder ist nicht lesbar. %1</numerusform>
            <numerusform>%n der geprüften Bilder sind nicht lesbar. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No file names the classes. Choose a class for each value in the list.</source>
        <translation>Keine Datei nennt die Klassen. Wählen Sie für jeden Wert der Liste eine Klasse.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n frame(s)</source>
        <translation>
            <numerusform>%1, %n Bild</numerusform>
            <numerusform>%1, %n Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>Unit of the depth maps</source>
        <translation>Einheit der Tiefenkarten</translation>
    </message>
    <message>
        <source>Choose their unit</source>
        <translation>Einheit wählen</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>1/256 m (ZoeDepth, KITTI)</source>
        <translation>1/256 m (ZoeDepth, KITTI)</translation>
    </message>
    <message>
        <source>Millimetres (ROS, ZED)</source>
        <translation>Millimeter (ROS, ZED)</translation>
    </message>
    <message>
        <source>1/5000 m (TUM)</source>
        <translation>1/5000 m (TUM)</translation>
    </message>
    <message>
        <source>Do not use them</source>
        <translation>Nicht verwenden</translation>
    </message>
    <message>
        <source>1/%1 m</source>
        <translation>1/%1 m</translation>
    </message>
    <message>
        <source>Depth maps</source>
        <translation>Tiefenkarten</translation>
    </message>
    <message>
        <source>The files do not say it, and a wrong unit would make every distance wrong.</source>
        <translation>Die Dateien nennen sie nicht, und mit falscher Einheit wäre jeder Abstand falsch.</translation>
    </message>
    <message>
        <source>Distances come from the camera, over flat ground.</source>
        <translation>Abstände ergeben sich aus der Kamera, über ebenem Boden.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a data set</source>
        <translation>Datensatz öffnen</translation>
    </message>
    <message>
        <source>Data set and camera</source>
        <translation>Datensatz und Kamera</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>No region is chosen.</source>
        <translation>Keine Region ist ausgewählt.</translation>
    </message>
    <message>
        <source>Nothing learnt</source>
        <translation>Nichts gelernt</translation>
    </message>
    <message>
        <source>The model is %1% sure</source>
        <translation>Das Modell ist zu %1 % sicher</translation>
    </message>
    <message>
        <source>Labelled %1 by %2</source>
        <translation>Label von %2: %1</translation>
    </message>
    <message>
        <source>%1, below a red line</source>
        <translation>%1, unter einer roten Linie</translation>
    </message>
    <message>
        <source>%1; the model says %2</source>
        <translation>%1; das Modell sagt %2</translation>
    </message>
    <message>
        <source>Route: %1</source>
        <translation>Route: %1</translation>
    </message>
    <message>
        <source>the picture changed while it was being read</source>
        <translation>das Bild hat sich beim Lesen geändert</translation>
    </message>
    <message>
        <source>(chain ›)</source>
        <translation>(Kette ›)</translation>
    </message>
    <message>
        <source>(%1 more ›)</source>
        <translation>(%1 weitere ›)</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s) ›</source>
        <translation>
            <numerusform>%n weiterer ›</numerusform>
            <numerusform>%n weitere ›</numerusform>
        </translation>
    </message>
    <message>
        <source>all others</source>
        <translation>alle übrigen</translation>
    </message>
    <message>
        <source>the ending must name a format, such as .svg or .png</source>
        <translation>die Endung muss ein Format nennen, etwa .svg oder .png</translation>
    </message>
    <message>
        <source>the figure is too large for a PNG file</source>
        <translation>die Abbildung ist zu groß für eine PNG-Datei</translation>
    </message>
    <message>
        <source>model %1 → %2</source>
        <translation>Modell %1 → %2</translation>
    </message>
    <message>
        <source>carried %1</source>
        <translation>übertragen %1</translation>
    </message>
    <message>
        <source>masks go to a new or empty folder, so that nothing is overwritten</source>
        <translation>Masken kommen in einen neuen oder leeren Ordner, damit nichts überschrieben wird</translation>
    </message>
    <message>
        <source>this is inside the data set, which is only ever read</source>
        <translation>dies liegt im Datensatz, der nur gelesen wird</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>der Export wurde abgebrochen</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>%1, outdated</source>
        <translation>%1, veraltet</translation>
    </message>
    <message>
        <source>Needs attention: %1</source>
        <translation>Zu prüfen: %1</translation>
    </message>
    <message>
        <source>Approved by %1, %2</source>
        <translation>Freigegeben von %1, %2</translation>
    </message>
    <message>
        <source>Rejected by %1, %2</source>
        <translation>Abgelehnt von %1, %2</translation>
    </message>
    <message>
        <source>That decision is outdated. It was on this route: %1</source>
        <translation>Diese Entscheidung ist veraltet. Sie galt dieser Route: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Bookmark: %1</source>
        <translation>Lesezeichen: %1</translation>
    </message>
    <message>
        <source>Decisions and notes</source>
        <translation>Entscheidungen und Notizen</translation>
    </message>
    <message>
        <source>No route has been approved or rejected yet.</source>
        <translation>Noch keine Route wurde freigegeben oder abgelehnt.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Frames, routes and explanations</source>
        <translation>Bilder, Routen und Erklärungen</translation>
    </message>
    <message>
        <source>Each explains its bookmarked region, else what stops the route, else the worst ground on it. A square badge is a label, and a round one is the model&apos;s level.</source>
        <translation>Erklärt wird je Bild die Region des Lesezeichens, sonst was die Route aufhält, sonst ihr schwerstes Gelände. Eine eckige Marke ist ein Label, eine runde die Stufe des Modells.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n frame(s): bookmarked ones first, then those rejected or noted, then those that need attention most.</source>
        <translation>
            <numerusform>Es ist Platz für %n Bild: zuerst Lesezeichen, dann Abgelehntes oder Notiertes, dann was am dringendsten zu prüfen ist.</numerusform>
            <numerusform>Es ist Platz für %n Bilder: zuerst Lesezeichen, dann Abgelehntes oder Notiertes, dann was am dringendsten zu prüfen ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>No model has been trained, so each class has its baseline level.</source>
        <translation>Es wurde kein Modell trainiert; jede Klasse hat ihre Grundstufe.</translation>
    </message>
    <message>
        <source>Model %1, of the %2 recipe, was imported on %3.</source>
        <translation>Modell %1 (Verfahren: %2) wurde am %3 importiert.</translation>
    </message>
    <message numerus="yes">
        <source>Model %1, of the %2 recipe, was trained on %Ln label(s) on %3.</source>
        <translation>
            <numerusform>Modell %1 (Verfahren: %2) wurde am %3 mit %Ln Label trainiert.</numerusform>
            <numerusform>Modell %1 (Verfahren: %2) wurde am %3 mit %Ln Labels trainiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels were labelled by %1. The labels that come with BeliefNet for this data set are model-labelled: fit for comparing methods, not for driving.</source>
        <translation>Die Labels stammen von %1. Was BeliefNet für diesen Datensatz mitbringt, ist modellgelabelt: gut zum Vergleich von Methoden, nicht zum Fahren.</translation>
    </message>
    <message>
        <source>Levels were labelled by %1.</source>
        <translation>Die Labels stammen von %1.</translation>
    </message>
    <message>
        <source>Its accuracy cannot be measured: %1.</source>
        <translation>Seine Genauigkeit ist nicht messbar: %1.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Exactly the label&apos;s level</source>
        <translation>Exakt die Stufe des Labels</translation>
    </message>
    <message>
        <source>Within one level</source>
        <translation>Bis auf eine Stufe</translation>
    </message>
    <message>
        <source>Mean error, in levels</source>
        <translation>Mittlerer Fehler in Stufen</translation>
    </message>
    <message>
        <source>Measured on labelled ground that the model had not seen: one 5-fold test of its recipe and settings, with neighbouring frames kept together.</source>
        <translation>Gemessen auf gelabeltem Gelände, das das Modell nicht kannte: ein Test seines Verfahrens und seiner Einstellungen mit 5 Folds, in denen benachbarte Bilder zusammenbleiben.</translation>
    </message>
    <message>
        <source>These figures are for a model trained on the project as it is now.</source>
        <translation>Diese Zahlen gelten für ein Modell, das auf dem jetzigen Stand des Projekts trainiert ist.</translation>
    </message>
    <message>
        <source>The model and its accuracy</source>
        <translation>Das Modell und seine Genauigkeit</translation>
    </message>
    <message>
        <source>The model has not been trained on the project as it is now.</source>
        <translation>Das Modell ist nicht auf dem jetzigen Stand des Projekts trainiert.</translation>
    </message>
    <message>
        <source>Red line</source>
        <translation>Rote Linie</translation>
    </message>
    <message>
        <source>Mutable</source>
        <translation>Widerlegbar</translation>
    </message>
    <message>
        <source>Rules in force</source>
        <translation>Geltende Regeln</translation>
    </message>
    <message>
        <source>There are no rules.</source>
        <translation>Es gibt keine Regeln.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>What the labels say</source>
        <translation>Was die Labels sagen</translation>
    </message>
    <message numerus="yes">
        <source>%n learnt belief(s) switched off.</source>
        <translation>
            <numerusform>%n gelernte Annahme ist ausgeschaltet.</numerusform>
            <numerusform>%n gelernte Annahmen sind ausgeschaltet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Begründung: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s) by %1</source>
        <translation>
            <numerusform>%Ln Änderung von %1</numerusform>
            <numerusform>%Ln Änderungen von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Who changed what</source>
        <translation>Wer was geändert hat</translation>
    </message>
    <message>
        <source>Newest first: %1.</source>
        <translation>Neueste zuerst: %1.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message numerus="yes">
        <source>Left out here, and kept in the project file: %Ln older edit(s), none of a rule.</source>
        <translation>
            <numerusform>Hier ausgelassen, aber in der Projektdatei: %Ln ältere Änderung, nicht an einer Regel.</numerusform>
            <numerusform>Hier ausgelassen, aber in der Projektdatei: %Ln ältere Änderungen, keine davon an einer Regel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Decision outdated</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Need attention</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Made by %1 on %2, with BeliefNet %3.</source>
        <translation>Erstellt von %1 am %2 mit BeliefNet %3.</translation>
    </message>
    <message>
        <source>Data set: %1. Its pictures and labels are generated.</source>
        <translation>Datensatz: %1. Seine Bilder und Labels sind generiert.</translation>
    </message>
    <message>
        <source>Data set: %1.</source>
        <translation>Datensatz: %1.</translation>
    </message>
    <message>
        <source>Ground is rated from level 0, free, to 10, keep clear; 9, 10 and unrated ground are never driven on. Routes are for a vehicle %L1 m wide with a top speed of %L2 m/s, which keeps %L3 m from people, at %4% caution.</source>
        <translation>Gelände wird von Stufe 0 (frei) bis 10 (Abstand halten) eingestuft; 9, 10 und Gelände ohne Stufe werden nie befahren. Die Routen gelten für ein %L1 m breites Fahrzeug mit einem Höchsttempo von %L2 m/s, das %L3 m Abstand zu Personen hält, bei %4 % Vorsicht.</translation>
    </message>
    <message>
        <source>the report is a PDF file, so its name must end in .pdf</source>
        <translation>der Bericht ist eine PDF-Datei, sein Name muss daher auf .pdf enden</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>der Ordner dafür fehlt</translation>
    </message>
    <message>
        <source>Review report: %1</source>
        <translation>Prüfbericht: %1</translation>
    </message>
    <message>
        <source>the report was cancelled</source>
        <translation>der Bericht wurde abgebrochen</translation>
    </message>
    <message>
        <source>%1 m, from above</source>
        <translation>%1 m, von oben</translation>
    </message>
    <message>
        <source>The model gives this no level, so there is nothing to explain.</source>
        <translation>Das Modell vergibt hier keine Stufe, also gibt es nichts zu erklären.</translation>
    </message>
    <message>
        <source>Why the model says %1</source>
        <translation>Warum das Modell Stufe %1 vergibt</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>What the audience should notice</source>
        <translation>Worauf das Publikum achten soll</translation>
    </message>
    <message>
        <source>Press Ctrl+B on a frame or a region to start a tour of your own.</source>
        <translation>Drücken Sie bei einem Bild oder einer Region Strg+B, um eine eigene Tour zu beginnen.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1, the region at %2,%3</source>
        <translation>%1, die Region bei %2,%3</translation>
    </message>
    <message>
        <source>No caption</source>
        <translation>Ohne Beschriftung</translation>
    </message>
    <message>
        <source>Point out the selected region: %1</source>
        <translation>Ausgewählte Region hervorheben: %1</translation>
    </message>
    <message>
        <source>Point out the selected region</source>
        <translation>Ausgewählte Region hervorheben</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen setzen</translation>
    </message>
    <message numerus="yes">
        <source>Your tour has %n stop(s). F5 presents it.</source>
        <translation>
            <numerusform>Ihre Tour hat %n Station. F5 präsentiert sie.</numerusform>
            <numerusform>Ihre Tour hat %n Stationen. F5 präsentiert sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Present them</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Set the goal here</source>
        <translation>Ziel hierher setzen</translation>
    </message>
    <message>
        <source>explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Save the project elsewhere</source>
        <translation>Projekt woanders speichern</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s) not saved</source>
        <translation>
            <numerusform>%n Änderung nicht gespeichert</numerusform>
            <numerusform>%n Änderungen nicht gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>Closing now would lose them. Make room, or save the whole project in another place.</source>
        <translation>Beim Schließen geht Ungespeichertes verloren. Schaffen Sie Platz oder speichern Sie das ganze Projekt woanders.</translation>
    </message>
    <message>
        <source>Find the data set</source>
        <translation>Datensatz suchen</translation>
    </message>
    <message>
        <source>Reading the data set…</source>
        <translation>Datensatz wird gelesen…</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>This project cannot be opened</source>
        <translation>Dieses Projekt lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Its backup has every edit up to %1. Restoring it keeps the damaged file too, under another name.</source>
        <translation>Die Sicherung enthält alle Änderungen bis %1. Beim Wiederherstellen bleibt die beschädigte Datei unter anderem Namen erhalten.</translation>
    </message>
    <message>
        <source>Restored from the backup.</source>
        <translation>Aus der Sicherung wiederhergestellt.</translation>
    </message>
    <message>
        <source>Restored. The damaged file is kept as %1.</source>
        <translation>Wiederhergestellt. Die beschädigte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>%L1 m wide · %L2 m/s · stand-off %L3 m · caution %4%</source>
        <translation>%L1 m breit · %L2 m/s · Sicherheitsabstand %L3 m · Vorsicht %4 %</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The picture has changed, or is gone, since this decision. The outlines and the route are as they were.</source>
        <translation>Das Bild wurde seit dieser Entscheidung geändert oder entfernt. Umrisse und Route sind die damaligen.</translation>
    </message>
    <message>
        <source>The decision as it was made</source>
        <translation>Die damalige Entscheidung</translation>
    </message>
    <message>
        <source>Opening the decision…</source>
        <translation>Entscheidung wird geöffnet…</translation>
    </message>
    <message>
        <source>Reached %1 m/s, expected %2</source>
        <translation>%1 m/s erreicht, %2 erwartet</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>festgefahren</translation>
    </message>
    <message>
        <source>slipped</source>
        <translation>gerutscht</translation>
    </message>
    <message>
        <source>%1, confirmed</source>
        <translation>%1, bestätigt</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, vorher %2</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>There is nothing to accept.</source>
        <translation>Es gibt nichts zu übernehmen.</translation>
    </message>
    <message>
        <source>Leave out, or take back</source>
        <translation>Auslassen oder wieder aufnehmen</translation>
    </message>
    <message>
        <source>Labels from driving</source>
        <translation>Labels aus der Fahrt</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n label(s)</source>
        <translation>
            <numerusform>%n Label übernehmen</numerusform>
            <numerusform>%n Labels übernehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the traversal log…</source>
        <translation>Fahrprotokoll wird gelesen…</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Speed on level 0</source>
        <translation>Tempo auf Stufe 0</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Stand-off from people</source>
        <translation>Sicherheitsabstand zu Personen</translation>
    </message>
    <message>
        <source>Turning radius</source>
        <translation>Wenderadius</translation>
    </message>
    <message>
        <source>the vehicle to %L1 m wide, %L2 m/s, stand-off %L3 m</source>
        <translation>Fahrzeug auf %L1 m Breite, %L2 m/s, Sicherheitsabstand %L3 m</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>%1 beliefs</source>
        <translation>Annahmen: %1</translation>
    </message>
    <message>
        <source>Labels learnt from</source>
        <translation>Zahl der Trainingslabels</translation>
    </message>
    <message>
        <source>Confidence (%)</source>
        <translation>Konfidenz (%)</translation>
    </message>
    <message>
        <source>Activation of the inputs</source>
        <translation>Aktivierung der Eingaben</translation>
    </message>
    <message>
        <source>Right at first (%)</source>
        <translation>Anfangs richtig (%)</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Level given</source>
        <translation>Vergebene Stufe</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Systems compared</source>
        <translation>Systemvergleich</translation>
    </message>
    <message>
        <source>Each system learns from the same labels and is scored on frames that it has not seen. The two black boxes are tuned, and given everything that the refined recipe sees.</source>
        <translation>Jedes System lernt aus denselben Labels und wird auf ihm unbekannten Bildern bewertet. Die beiden Blackboxes sind optimiert und erhalten alles, was das verfeinerte Verfahren sieht.</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>The same comparison, class by class. The chart shows the classes with the most labels.</source>
        <translation>Derselbe Vergleich, Klasse für Klasse. Das Diagramm zeigt die Klassen mit den meisten Labels.</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Each region&apos;s label against the level that it was given while hidden, in the first repeat. Red is 2 or more levels too safe. Click a cell to list its regions.</source>
        <translation>Das Label jeder Region gegen die Stufe, die sie im ersten Durchlauf ohne dieses Label erhielt. Rot heißt: 2 oder mehr Stufen zu niedrig. Ein Klick auf eine Zelle zeigt ihre Regionen.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>How often BeliefNet is right against how sure it was, in ten groups of equal size. On the dashed line, its confidence can be taken at its word.</source>
        <translation>Wie oft BeliefNet richtig liegt, gegen seine Konfidenz, in zehn gleich großen Gruppen. Auf der gestrichelten Linie darf man die Konfidenz beim Wort nehmen.</translation>
    </message>
    <message>
        <source>Grass alone</source>
        <translation>Nur Gras</translation>
    </message>
    <message>
        <source>The comparison with only grass learnt and scored, as in the paper&apos;s Table 1.</source>
        <translation>Der Vergleich, wenn nur Gras gelernt und bewertet wird, wie in Tabelle 1 der Publikation.</translation>
    </message>
    <message>
        <source>Training size</source>
        <translation>Trainingsumfang</translation>
    </message>
    <message>
        <source>How accuracy grows with the number of labels, drawn at random from the training frames.</source>
        <translation>Wie die Genauigkeit mit der Zahl der Labels wächst, die zufällig aus den Trainingsbildern gezogen werden.</translation>
    </message>
    <message>
        <source>Unseen classes</source>
        <translation>Unbekannte Klassen</translation>
    </message>
    <message>
        <source>Each of the commonest classes in turn is left out of training, and then scored.</source>
        <translation>Die häufigsten Klassen werden reihum vom Training ausgenommen und dann bewertet.</translation>
    </message>
    <message>
        <source>Mask classes only</source>
        <translation>Nur Maskenklassen</translation>
    </message>
    <message>
        <source>The same regions with only the classes in the masks and no tags: what a new user starts with. BeliefNet keeps what the mask calls a tree or an obstacle at 9, whatever its label.</source>
        <translation>Dieselben Regionen, nur mit den Klassen der Masken und ohne Attribute: der Stand eines neuen Projekts. Was die Maske Baum oder Hindernis nennt, lässt BeliefNet bei 9, gleich welches Label es hat.</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Each level that the refined recipe gets wrong is corrected on its own, and the model retrained. A correction should hold, and leave other frames alone.</source>
        <translation>Jede falsche Stufe des verfeinerten Verfahrens wird einzeln korrigiert und das Modell neu trainiert. Eine Korrektur soll halten und andere Bilder unberührt lassen.</translation>
    </message>
    <message>
        <source>Activation functions</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>The published recipe on grass with each pair of activation functions, as in the paper&apos;s Table 2.</source>
        <translation>Das publizierte Verfahren auf Gras mit jedem Paar von Aktivierungsfunktionen, wie in Tabelle 2 der Publikation.</translation>
    </message>
    <message>
        <source>Class baseline</source>
        <translation>Grundstufe</translation>
    </message>
    <message>
        <source>Forest per class</source>
        <translation>Forest je Klasse</translation>
    </message>
    <message>
        <source>GraphSAGE + XGBoost</source>
        <translation>GraphSAGE + XGBoost</translation>
    </message>
    <message>
        <source>BeliefNet published</source>
        <translation>BeliefNet publiziert</translation>
    </message>
    <message>
        <source>Regression forest</source>
        <translation>Regression Forest</translation>
    </message>
    <message>
        <source>XGBoost</source>
        <translation>XGBoost</translation>
    </message>
    <message>
        <source>BeliefNet refined</source>
        <translation>BeliefNet verfeinert</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Leaky ReLU</source>
        <translation>Leaky ReLU</translation>
    </message>
    <message>
        <source>Hard sigmoid</source>
        <translation>Hard Sigmoid</translation>
    </message>
    <message>
        <source>Learnable ReLU</source>
        <translation>Lernbare ReLU</translation>
    </message>
    <message>
        <source>%1 inputs, %2 beliefs</source>
        <translation>Eingaben %1, Annahmen %2</translation>
    </message>
    <message>
        <source>familiar</source>
        <translation>vertraut</translation>
    </message>
    <message>
        <source>Exact (%)</source>
        <translation>Exakt (%)</translation>
    </message>
    <message>
        <source>Within one level (%)</source>
        <translation>Bis auf eine Stufe (%)</translation>
    </message>
    <message>
        <source>Mean error (levels)</source>
        <translation>Mittlerer Fehler (Stufen)</translation>
    </message>
    <message>
        <source>2 or more levels too safe (%)</source>
        <translation>2+ Stufen zu niedrig (%)</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Kalibrierfehler</translation>
    </message>
    <message>
        <source>Label in likely range (%)</source>
        <translation>Label in der Spanne (%)</translation>
    </message>
    <message>
        <source>Likely range (levels)</source>
        <translation>Spanne (Stufen)</translation>
    </message>
    <message>
        <source>Unfamiliar (%)</source>
        <translation>Unvertraut (%)</translation>
    </message>
    <message>
        <source>Top 5 give the level (%)</source>
        <translation>Top 5 ergeben die Stufe (%)</translation>
    </message>
    <message>
        <source>Corrections that hold (%)</source>
        <translation>Korrekturen, die halten (%)</translation>
    </message>
    <message>
        <source>Other regions changed (%)</source>
        <translation>Andere Regionen geändert (%)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln Label</numerusform>
            <numerusform>%Ln Labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s) of 5 folds</source>
        <translation>
            <numerusform>%n Durchlauf mit 5 Folds</numerusform>
            <numerusform>%n Durchläufe mit 5 Folds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n random 80/20 split(s)</source>
        <translation>
            <numerusform>%n zufällige 80/20-Aufteilung</numerusform>
            <numerusform>%n zufällige 80/20-Aufteilungen</numerusform>
        </translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
</context>
<context>
    <name>RulerLayer</name>
    <message>
        <source>vehicle %L1 m wide · %2 ahead</source>
        <translation>Fahrzeug %L1 m breit · %2 voraus</translation>
    </message>
</context>
<context>
    <name>Tag</name>
    <message>
        <source>season</source>
        <translation>Jahreszeit</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>Jahreszeit „%1“</translation>
    </message>
    <message>
        <source>weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>%1 weather</source>
        <translation>Wetter „%1“</translation>
    </message>
    <message>
        <source>light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>%1 light</source>
        <translation>Licht „%1“</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>%1 ground</source>
        <translation>Boden „%1“</translation>
    </message>
    <message>
        <source>domain</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>%1 area</source>
        <translation>Umgebung „%1“</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>Frühling</translation>
    </message>
    <message>
        <source>summer</source>
        <translation>Sommer</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>Herbst</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>klar</translation>
    </message>
    <message>
        <source>clear weather</source>
        <translation>klares Wetter</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>bedeckt</translation>
    </message>
    <message>
        <source>overcast weather</source>
        <translation>bedeckter Himmel</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>light_rain</source>
        <translation>leichter Regen</translation>
    </message>
    <message>
        <source>light rain</source>
        <translation>leichter Regen</translation>
    </message>
    <message>
        <source>heavy_rain</source>
        <translation>starker Regen</translation>
    </message>
    <message>
        <source>heavy rain</source>
        <translation>starker Regen</translation>
    </message>
    <message>
        <source>bright</source>
        <translation>hell</translation>
    </message>
    <message>
        <source>bright light</source>
        <translation>helles Licht</translation>
    </message>
    <message>
        <source>dappled</source>
        <translation>Halbschatten</translation>
    </message>
    <message>
        <source>dappled light</source>
        <translation>Halbschatten</translation>
    </message>
    <message>
        <source>dim</source>
        <translation>schwach</translation>
    </message>
    <message>
        <source>dim light</source>
        <translation>schwaches Licht</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>trocken</translation>
    </message>
    <message>
        <source>dry ground</source>
        <translation>trockener Boden</translation>
    </message>
    <message>
        <source>damp</source>
        <translation>feucht</translation>
    </message>
    <message>
        <source>damp ground</source>
        <translation>feuchter Boden</translation>
    </message>
    <message>
        <source>wet</source>
        <translation>nass</translation>
    </message>
    <message>
        <source>wet ground</source>
        <translation>nasser Boden</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>open area</source>
        <translation>offenes Land</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>forest area</source>
        <translation>Waldgebiet</translation>
    </message>
    <message>
        <source>park</source>
        <translation>Park</translation>
    </message>
    <message>
        <source>park area</source>
        <translation>Parkgelände</translation>
    </message>
    <message>
        <source>quarry</source>
        <translation>Steinbruch</translation>
    </message>
    <message>
        <source>quarry area</source>
        <translation>Steinbruch</translation>
    </message>
    <message>
        <source>scrub</source>
        <translation>Buschland</translation>
    </message>
    <message>
        <source>scrub area</source>
        <translation>Buschland</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message numerus="yes">
        <source>Each patch of ground gets a level, and the route follows from the levels. The model has just learnt from %Ln label(s) on this generated drive, none in this frame. Press E to see the sum behind any level.</source>
        <translation>
            <numerusform>Jedes Stück Gelände erhält eine Stufe, und aus den Stufen folgt die Route. Das Modell hat eben aus %Ln Label dieser generierten Fahrt gelernt, nicht aus diesem Bild. E zeigt die Summe hinter jeder Stufe.</numerusform>
            <numerusform>Jedes Stück Gelände erhält eine Stufe, und aus den Stufen folgt die Route. Das Modell hat eben aus %Ln Labels dieser generierten Fahrt gelernt, keines davon in diesem Bild. E zeigt die Summe hinter jeder Stufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>Im offenen Land</translation>
    </message>
    <message>
        <source>Beside a walker and a puddle</source>
        <translation>Neben Fußgänger und Pfütze</translation>
    </message>
    <message>
        <source>Both patches are %1, on the same dry day. The model rates one %2 and the other %3, and names what makes the difference.</source>
        <translation>Beide Flächen sind %1, am selben trockenen Tag. Das Modell gibt der einen %2, der anderen %3 und nennt, was den Unterschied macht.</translation>
    </message>
    <message>
        <source>By class alone</source>
        <translation>Nur nach Klasse</translation>
    </message>
    <message>
        <source>In context</source>
        <translation>Im Kontext</translation>
    </message>
    <message>
        <source>A table of classes gives %1 the level %2 wherever it lies. In context it is %3, and %4 of the %5 patches here are rated higher than the table says. The two routes that follow are up to %6 m apart.</source>
        <translation>Eine Klassentabelle gibt der Klasse „%1“ überall die Stufe %2. Im Kontext ist es %3, und %4 der %5 Flächen hier liegen höher, als die Tabelle sagt. Die beiden Routen daraus weichen bis zu %6 m voneinander ab.</translation>
    </message>
    <message>
        <source>Before the rain</source>
        <translation>Vor dem Regen</translation>
    </message>
    <message>
        <source>In the rain</source>
        <translation>Im Regen</translation>
    </message>
    <message>
        <source>Weather is context too: %1 goes from %2 to %3. Give the rainy frame the earlier one&apos;s tags, changing nothing else, and the model says %4.</source>
        <translation>Auch Wetter ist Kontext: %1 steigt von %2 auf %3. Mit den Attributen des früheren Bilds sagt das Modell für dasselbe Regenbild %4.</translation>
    </message>
    <message>
        <source>Before the correction</source>
        <translation>Vor der Korrektur</translation>
    </message>
    <message>
        <source>After it</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Nobody has labelled %1 yet, and the model says %2. An operator knows that it hides stumps, and presses %3. The label counts at once, and the model retrains.</source>
        <translation>Noch niemand hat die Klasse „%1“ gelabelt, und das Modell sagt %2. Jemand weiß, dass sich dort Baumstümpfe verbergen, und drückt %3. Das Label zählt sofort, und das Modell lernt neu.</translation>
    </message>
    <message>
        <source>Another frame, before</source>
        <translation>Ein anderes Bild, vorher</translation>
    </message>
    <message>
        <source>After the correction</source>
        <translation>Nach der Korrektur</translation>
    </message>
    <message numerus="yes">
        <source>Nobody touched this frame, yet its %1 goes from %2 to %3. That one key press changed the model&apos;s level for %n region(s) along the drive.</source>
        <translation>
            <numerusform>Niemand hat dieses Bild angerührt, doch %1 geht von %2 auf %3. Der eine Tastendruck hat die Stufe des Modells für %n Region der Fahrt geändert.</numerusform>
            <numerusform>Niemand hat dieses Bild angerührt, doch %1 geht von %2 auf %3. Der eine Tastendruck hat die Stufe des Modells für %n Regionen der Fahrt geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>What the model learnt</source>
        <translation>Was das Modell gelernt hat</translation>
    </message>
    <message>
        <source>With the red line</source>
        <translation>Mit der roten Linie</translation>
    </message>
    <message>
        <source>Some things should not be left to learning. We add a red line: “%1”. The trail goes from %2 to %3.</source>
        <translation>Manches sollte man nicht dem Lernen überlassen. Wir ziehen eine rote Linie: „%1“. Der Weg geht von %2 auf %3.</translation>
    </message>
    <message>
        <source>Someone in a hurry labels that trail %1, and the model retrains on the label. It is kept and flagged, but the level to drive by is still %2. Only changing the rule, with a reason on record, can lower it.</source>
        <translation>Jemand labelt den Weg in Eile mit %1, und das Modell lernt daraus. Das Label bleibt und wird markiert, gefahren wird aber nach Stufe %2. Senken kann sie nur eine begründete Änderung der Regel.</translation>
    </message>
    <message>
        <source>A known class</source>
        <translation>Eine bekannte Klasse</translation>
    </message>
    <message>
        <source>An unknown class</source>
        <translation>Eine unbekannte Klasse</translation>
    </message>
    <message>
        <source>Suppose that this %1 turns out to be “%2”, a class that the model has never met. It does not guess: the ground is unrated, and no route may touch it.</source>
        <translation>Angenommen, „%1“ erweist sich hier als „%2“, eine Klasse, der das Modell nie begegnet ist. Es rät nicht: Das Gelände bleibt ohne Stufe, und keine Route darf es berühren.</translation>
    </message>
    <message>
        <source>An operator labels it %1, and “%2” is now a class that the model rates: it says %3. That ends the tour. Esc opens this scratch copy for you to explore, and Home starts afresh.</source>
        <translation>Jemand labelt es mit %1, und nun stuft das Modell die Klasse „%2“ ein: Es sagt %3. Damit endet die Tour. Esc öffnet diese Übungskopie zum Erkunden, Pos1 beginnt von vorn.</translation>
    </message>
    <message>
        <source>peat_bog</source>
        <extracomment>The name of a new class, in lower case and with no spaces.</extracomment>
        <translation>torfmoor</translation>
    </message>
    <message>
        <source>How drivable is this ground, and why?</source>
        <translation>Wie befahrbar ist dieses Gelände, und warum?</translation>
    </message>
    <message>
        <source>The same grass, in two contexts</source>
        <translation>Dasselbe Gras in zwei Kontexten</translation>
    </message>
    <message>
        <source>Class alone, or in context</source>
        <translation>Klasse allein oder im Kontext</translation>
    </message>
    <message>
        <source>The rain starts</source>
        <translation>Der Regen beginnt</translation>
    </message>
    <message>
        <source>A correction</source>
        <translation>Eine Korrektur</translation>
    </message>
    <message>
        <source>What it teaches</source>
        <translation>Was sie lehrt</translation>
    </message>
    <message>
        <source>A red line</source>
        <translation>Eine rote Linie</translation>
    </message>
    <message>
        <source>No label can move it</source>
        <translation>Kein Label verschiebt sie</translation>
    </message>
    <message>
        <source>A class never seen before</source>
        <translation>Eine nie gesehene Klasse</translation>
    </message>
    <message>
        <source>One label makes it known</source>
        <translation>Ein Label macht sie bekannt</translation>
    </message>
</context>
<context>
    <name>Trait</name>
    <message>
        <source>dark surface</source>
        <translation>dunkle Oberfläche</translation>
    </message>
    <message>
        <source>bright surface</source>
        <translation>helle Oberfläche</translation>
    </message>
    <message>
        <source>smooth texture</source>
        <translation>glatte Textur</translation>
    </message>
    <message>
        <source>rough texture</source>
        <translation>raue Textur</translation>
    </message>
    <message>
        <source>blotchy texture</source>
        <translation>fleckige Textur</translation>
    </message>
    <message>
        <source>fine grain</source>
        <translation>feine Körnung</translation>
    </message>
    <message>
        <source>flat-lying texture</source>
        <translation>liegende Textur</translation>
    </message>
    <message>
        <source>upright texture</source>
        <translation>aufrechte Textur</translation>
    </message>
    <message>
        <source>top well below the horizon</source>
        <translation>Oberkante weit unter dem Horizont</translation>
    </message>
    <message>
        <source>top near or above the horizon</source>
        <translation>Oberkante am oder über dem Horizont</translation>
    </message>
    <message>
        <source>small size</source>
        <translation>kleine Fläche</translation>
    </message>
    <message>
        <source>large size</source>
        <translation>große Fläche</translation>
    </message>
    <message>
        <source>thin shape</source>
        <translation>dünne Form</translation>
    </message>
    <message>
        <source>deep or tall shape</source>
        <translation>massige Form</translation>
    </message>
    <message>
        <source>straggling shape</source>
        <translation>verzweigte Form</translation>
    </message>
    <message>
        <source>compact shape</source>
        <translation>kompakte Form</translation>
    </message>
    <message>
        <source>clean outline</source>
        <translation>klarer Umriss</translation>
    </message>
    <message>
        <source>ragged outline</source>
        <translation>zerfranster Umriss</translation>
    </message>
    <message>
        <source>narrow width</source>
        <translation>geringe Breite</translation>
    </message>
    <message>
        <source>ample width</source>
        <translation>große Breite</translation>
    </message>
    <message>
        <source>position near our line</source>
        <translation>Lage nahe der Fahrlinie</translation>
    </message>
    <message>
        <source>position off to the side</source>
        <translation>seitliche Lage</translation>
    </message>
    <message>
        <source>distance from us</source>
        <translation>große Entfernung</translation>
    </message>
    <message>
        <source>position in our path</source>
        <translation>Lage im Fahrweg</translation>
    </message>
</context>
<context>
    <name>beliefnet::AboveMap</name>
    <message>
        <source>The route from above</source>
        <translation>Die Route von oben</translation>
    </message>
    <message>
        <source>Click to set the goal; drag to try a waypoint</source>
        <translation>Klicken setzt das Ziel, Ziehen erprobt einen Wegpunkt</translation>
    </message>
</context>
<context>
    <name>beliefnet::BeliefsPanel</name>
    <message>
        <source>Firing on the selected region</source>
        <translation>In der ausgewählten Region aktiv</translation>
    </message>
    <message>
        <source>Choose a belief to see the labelled regions behind it.</source>
        <translation>Wählen Sie eine Annahme, um die gelabelten Regionen dahinter zu sehen.</translation>
    </message>
    <message>
        <source>Pin as a rule…</source>
        <translation>Als Regel…</translation>
    </message>
    <message>
        <source>Search, such as: grass puddle</source>
        <translation>Suchen, etwa: Gras Pfütze</translation>
    </message>
    <message>
        <source>top %1 of %2</source>
        <translation>Top %1 von %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>The model believes nothing yet. Label some regions, and it will.</source>
        <translation>Das Modell hat noch keine Annahmen. Labeln Sie dafür einige Regionen.</translation>
    </message>
    <message>
        <source>No belief fits.</source>
        <translation>Keine Annahme passt.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Learnt from</source>
        <translation>Gelernt aus</translation>
    </message>
    <message numerus="yes">
        <source>Learnt from %Ln labelled region(s)</source>
        <translation>
            <numerusform>Gelernt aus %Ln gelabelten Region</numerusform>
            <numerusform>Gelernt aus %Ln gelabelten Regionen</numerusform>
        </translation>
    </message>
    <message>
        <source>It fires on none of the present labels.</source>
        <translation>Sie ist bei keinem der jetzigen Labels aktiv.</translation>
    </message>
</context>
<context>
    <name>beliefnet::CameraPanel</name>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>These are measured</source>
        <translation>Diese Werte sind gemessen</translation>
    </message>
    <message>
        <source>View across</source>
        <translation>Bildwinkel</translation>
    </message>
    <message>
        <source>Height above ground</source>
        <translation>Höhe über Boden</translation>
    </message>
    <message>
        <source>Horizon row</source>
        <translation>Horizontzeile</translation>
    </message>
    <message>
        <source>Bonnet row</source>
        <translation>Haubenzeile</translation>
    </message>
    <message>
        <source>Load camera_info…</source>
        <translation>camera_info laden…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Drag the horizon and the bonnet line until the metre grid lies on the ground.</source>
        <translation>Ziehen Sie Horizont und Haubenlinie, bis das Meterraster auf dem Boden liegt.</translation>
    </message>
    <message>
        <source>If not, distances are shown as approximate, and each frame&apos;s ground moves its horizon a little.</source>
        <translation>Sonst gelten Abstände als ungefähr, und der Boden jedes Bilds verschiebt seinen Horizont ein wenig.</translation>
    </message>
    <message>
        <source>Load a camera&apos;s calibration</source>
        <translation>Kalibrierung einer Kamera laden</translation>
    </message>
    <message>
        <source>Calibration files (*.yaml *.yml *.txt)</source>
        <translation>Kalibrierdateien (*.yaml *.yml *.txt)</translation>
    </message>
    <message>
        <source>This holds for all frames like this one (%1).</source>
        <translation>Dies gilt für alle Bilder wie dieses (%1).</translation>
    </message>
    <message>
        <source>Its calibration is %1.</source>
        <translation>Ihre Kalibrierung ist %1.</translation>
    </message>
</context>
<context>
    <name>beliefnet::ClassEditor</name>
    <message>
        <source>surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>upright</source>
        <translation>aufragend</translation>
    </message>
    <message>
        <source>mobile</source>
        <translation>beweglich</translation>
    </message>
    <message>
        <source>background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Grundstufe</translation>
    </message>
    <message>
        <source>Why a red line may change</source>
        <translation>Warum sich eine rote Linie ändern darf</translation>
    </message>
    <message>
        <source>As its relatives</source>
        <translation>Wie verwandte Klassen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Oberklasse</translation>
    </message>
    <message>
        <source>New class under this one</source>
        <translation>Neue Unterklasse</translation>
    </message>
    <message>
        <source>The baseline is the level that a class has before any label. Labels, rules and models follow a new name.</source>
        <translation>Die Grundstufe hat eine Klasse, bevor es Labels gibt. Labels, Regeln und Modelle folgen einem neuen Namen.</translation>
    </message>
    <message>
        <source>No other class</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Save class</source>
        <translation>Klasse speichern</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>Klasse hinzufügen</translation>
    </message>
</context>
<context>
    <name>beliefnet::ClassPicker</name>
    <message>
        <source>Type to find a class</source>
        <translation>Klasse suchen</translation>
    </message>
    <message>
        <source>New class &quot;%1&quot;</source>
        <translation>Neue Klasse „%1“</translation>
    </message>
    <message>
        <source>Not drivable until it has a label</source>
        <translation>Erst mit einem Label befahrbar</translation>
    </message>
</context>
<context>
    <name>beliefnet::ConfusionList</name>
    <message>
        <source>Every region was given the level of its label.</source>
        <translation>Jede Region erhielt die Stufe ihres Labels.</translation>
    </message>
    <message>
        <source>Labelled %1, given %2</source>
        <translation>Label %1, vergeben %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s) in this cell</source>
        <translation>
            <numerusform>%Ln Region in dieser Zelle</numerusform>
            <numerusform>%Ln Regionen in dieser Zelle</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest mistakes</source>
        <translation>Größte Fehler</translation>
    </message>
</context>
<context>
    <name>beliefnet::ContextPanel</name>
    <message>
        <source>Select a region to see what is around it.</source>
        <translation>Wählen Sie eine Region, um ihre Umgebung zu sehen.</translation>
    </message>
    <message>
        <source>No calibration: distances are estimates.</source>
        <translation>Ohne Kalibrierung: Abstände sind geschätzt.</translation>
    </message>
    <message>
        <source>How far the context reaches</source>
        <translation>Reichweite des Kontexts</translation>
    </message>
    <message>
        <source>How far a region&apos;s context reaches. Letting go stores it for the whole project.</source>
        <translation>Wie weit der Kontext einer Region reicht. Loslassen speichert den Wert für das ganze Projekt.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>tau to %L1 m</source>
        <translation>Tau auf %L1 m</translation>
    </message>
    <message>
        <source>within τ = %1 m</source>
        <translation>bis τ = %1 m</translation>
    </message>
    <message>
        <source>Nothing else is within %1 m.</source>
        <translation>Im Umkreis von %1 m ist sonst nichts.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Its own look</source>
        <translation>Merkmale</translation>
    </message>
</context>
<context>
    <name>beliefnet::Deck</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>beliefnet::DraftPicture</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>This frame cannot be read.</source>
        <translation>Dieses Bild ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Unlabelled, or not in the legend</source>
        <translation>Ungelabelt oder nicht in der Legende</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>Bonnet</source>
        <translation>Motorhaube</translation>
    </message>
</context>
<context>
    <name>beliefnet::ExperimentsPanel</name>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>nicht möglich</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>Experiments run in the background on this project&apos;s labels, and change nothing in it.</source>
        <translation>Experimente laufen im Hintergrund auf den Labels dieses Projekts und ändern nichts daran.</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>Alle abbrechen</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>Alle starten</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Out of date: the project or the method has changed</source>
        <translation>Veraltet: Projekt oder Methode wurde geändert</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Waiting for another experiment…</source>
        <translation>Wartet auf ein anderes Experiment…</translation>
    </message>
    <message>
        <source>Press Run to measure this on your labels.</source>
        <translation>„Starten“ misst dies auf Ihren Labels.</translation>
    </message>
</context>
<context>
    <name>beliefnet::ExplanationPanel</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>How many of the largest terms to show at each box</source>
        <translation>Wie viele der größten Beiträge je Kasten gezeigt werden</translation>
    </message>
    <message>
        <source>Top </source>
        <translation>Top </translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>What if: why the model would say %1</source>
        <translation>Was, wenn: warum es Stufe %1 wäre</translation>
    </message>
    <message>
        <source>Why the model says %1</source>
        <translation>Warum das Modell Stufe %1 vergibt</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>The model&apos;s opinion is hidden while you label blind. Press H to show it.</source>
        <translation>Beim blinden Labeln ist die Meinung des Modells verborgen. H zeigt sie.</translation>
    </message>
    <message>
        <source>Click a region to see why it has its level.</source>
        <translation>Klicken Sie auf eine Region, um die Gründe für ihre Stufe zu sehen.</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Graphviz graph (*.dot)</source>
        <translation>Graphviz-Graph (*.dot)</translation>
    </message>
    <message>
        <source>Export the explanation</source>
        <translation>Erklärung exportieren</translation>
    </message>
</context>
<context>
    <name>beliefnet::ExplanationView</name>
    <message>
        <source>Explanation graph</source>
        <translation>Erklärungsgraph</translation>
    </message>
    <message>
        <source>%1  to start with</source>
        <translation>%1  zu Beginn</translation>
    </message>
    <message>
        <source>%1  all others</source>
        <translation>%1  alle übrigen</translation>
    </message>
    <message>
        <source>%1  in all</source>
        <translation>%1  insgesamt</translation>
    </message>
    <message>
        <source>Fires at %1</source>
        <translation>Aktiv mit %1</translation>
    </message>
</context>
<context>
    <name>beliefnet::FindingsView</name>
    <message>
        <source>Figure to chart</source>
        <translation>Kennzahl im Diagramm</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Export the chart or its figures</source>
        <translation>Diagramm oder seine Zahlen exportieren</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>%1 · mean ± standard deviation</source>
        <translation>%1 · Mittel ± Standardabweichung</translation>
    </message>
</context>
<context>
    <name>beliefnet::Focus</name>
    <message>
        <source>the picture changed while it was being read</source>
        <translation>das Bild hat sich beim Lesen geändert</translation>
    </message>
</context>
<context>
    <name>beliefnet::FrameList</name>
    <message>
        <source>unreadable</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>needs a look</source>
        <translation>zu prüfen</translation>
    </message>
    <message>
        <source>✓ done</source>
        <translation>✓ fertig</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>keine Labels</translation>
    </message>
    <message>
        <source>none of yours</source>
        <translation>keine von Ihnen</translation>
    </message>
    <message>
        <source>%1 of %2 answered</source>
        <translation>%1 von %2 erledigt</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>freigegeben</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Find a frame</source>
        <translation>Bild suchen</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Zu prüfen</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln frame(s)</source>
        <translation>
            <numerusform>%Ln Bild</numerusform>
            <numerusform>Alle %Ln Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs attention: %L1</source>
        <translation>Zu prüfen: %L1</translation>
    </message>
</context>
<context>
    <name>beliefnet::HistoryPanel</name>
    <message>
        <source>Older edits are kept in the project file.</source>
        <translation>Ältere Änderungen stehen in der Projektdatei.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Begründung: %1</translation>
    </message>
</context>
<context>
    <name>beliefnet::KnowledgeWorkspace</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Beliefs</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was, wenn</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>beliefnet::LabelDesk</name>
    <message>
        <source>That is the end of this queue.</source>
        <translation>Diese Liste ist zu Ende.</translation>
    </message>
    <message>
        <source>No other frame has a region without an answer.</source>
        <translation>Kein anderes Bild hat eine Region ohne Antwort.</translation>
    </message>
</context>
<context>
    <name>beliefnet::LevelChangeList</name>
    <message>
        <source>%1, from %2</source>
        <translation>%1, vorher %2</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>ohne Stufe</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::LossChart</name>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Mean loss on the training labels</source>
        <translation>Mittlerer Verlust auf den Trainingslabels</translation>
    </message>
</context>
<context>
    <name>beliefnet::MainWindow</name>
    <message>
        <source>Open the sample drive</source>
        <translation>Beispielfahrt öffnen</translation>
    </message>
    <message>
        <source>Open a data set…</source>
        <translation>Datensatz öffnen…</translation>
    </message>
    <message>
        <source>Open a data set</source>
        <translation>Datensatz öffnen</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>BeliefNet projects (*.beliefnet)</source>
        <translation>BeliefNet-Projekte (*.beliefnet)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Follow the desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>List the keys</source>
        <translation>Tasten anzeigen</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>Projekt schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>%1 (generated)</source>
        <translation>%1 (generiert)</translation>
    </message>
    <message>
        <source>%1, scratch copy</source>
        <translation>%1, Übungskopie</translation>
    </message>
    <message>
        <source>%1, read only</source>
        <translation>%1, schreibgeschützt</translation>
    </message>
    <message>
        <source>%1. It is open for reading only.</source>
        <translation>%1. Es ist nur zum Lesen geöffnet.</translation>
    </message>
</context>
<context>
    <name>beliefnet::MappingPanel</name>
    <message>
        <source>unlabelled, so not drivable</source>
        <translation>ungelabelt, also nicht befahrbar</translation>
    </message>
    <message>
        <source>a class of its own, not drivable until rated</source>
        <translation>eigene Klasse, erst mit einer Stufe befahrbar</translation>
    </message>
    <message>
        <source>No classes have been found.</source>
        <translation>Keine Klassen gefunden.</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Not in the legend: choose its class</source>
        <translation>Nicht in der Legende: Klasse wählen</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message numerus="yes">
        <source>Choose a row to change its class. Pixels are counted in %1 of %n frame(s).</source>
        <translation>
            <numerusform>Wählen Sie eine Zeile, um ihre Klasse zu ändern. Pixel sind in %1 von %n Bild gezählt.</numerusform>
            <numerusform>Wählen Sie eine Zeile, um ihre Klasse zu ändern. Pixel sind in %1 von %n Bildern gezählt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>beliefnet::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>beliefnet::Presenter</name>
    <message>
        <source>Take the guided tour</source>
        <translation>Geführte Tour starten</translation>
    </message>
    <message>
        <source>←  Back</source>
        <translation>←  Zurück</translation>
    </message>
    <message>
        <source>→  Next</source>
        <translation>→  Weiter</translation>
    </message>
    <message>
        <source>E  Explanation</source>
        <translation>E  Erklärung</translation>
    </message>
    <message>
        <source>Tab  Next region</source>
        <translation>Tab  Nächste Region</translation>
    </message>
    <message>
        <source>T  Bare picture</source>
        <translation>T  Nur das Bild</translation>
    </message>
    <message>
        <source>Home  Start again</source>
        <translation>Pos1  Von vorn</translation>
    </message>
    <message>
        <source>Esc  Leave</source>
        <translation>Esc  Verlassen</translation>
    </message>
    <message>
        <source>This is a scratch copy, and edits to it are not kept. F11 returns to the tour.</source>
        <translation>Dies ist eine Übungskopie; Änderungen daran bleiben nicht erhalten. F11 führt zurück zur Tour.</translation>
    </message>
</context>
<context>
    <name>beliefnet::ProbabilityChart</name>
    <message>
        <source>Probability of each level</source>
        <translation>Wahrscheinlichkeit jeder Stufe</translation>
    </message>
</context>
<context>
    <name>beliefnet::ProgressPanel</name>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Labels by level</source>
        <translation>Labels nach Stufe</translation>
    </message>
    <message>
        <source>%L1 of %L2 regions · %L3 of %L4 frames done</source>
        <translation>%L1/%L2 Regionen · %L3/%L4 Bilder fertig</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>beliefnet::Project</name>
    <message>
        <source>the project is damaged: its contents are missing</source>
        <translation>das Projekt ist beschädigt: Sein Inhalt fehlt</translation>
    </message>
    <message>
        <source>the project&apos;s data set cannot be read: %1</source>
        <translation>der Datensatz des Projekts ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>this would change a red line, and the edit was by %1; change the rule itself, with a reason</source>
        <translation>dies würde eine rote Linie ändern, und die Änderung stammt von %1; ändern Sie die Regel selbst, mit Begründung</translation>
    </message>
    <message>
        <source>Undone by its author</source>
        <translation>Von derselben Person rückgängig gemacht</translation>
    </message>
    <message>
        <source>model %1</source>
        <translation>Modell %1</translation>
    </message>
    <message>
        <source>the project is open for reading only</source>
        <translation>das Projekt ist nur zum Lesen geöffnet</translation>
    </message>
</context>
<context>
    <name>beliefnet::ProjectPage</name>
    <message>
        <source>Your name…</source>
        <translation>Ihr Name…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>%1 workspace</source>
        <translation>Arbeitsbereich %1</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Whole graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Try what would change the level</source>
        <translation>Ausprobieren, was die Stufe ändern würde</translation>
    </message>
    <message>
        <source>Make a rule from the explanation</source>
        <translation>Regel aus der Erklärung erstellen</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was, wenn…</translation>
    </message>
    <message>
        <source>Make a rule</source>
        <translation>Als Regel</translation>
    </message>
    <message>
        <source>Unlabel</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>Enlarge the explanation</source>
        <translation>Erklärung vergrößern</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>This is the Yamaha set. BeliefNet comes with model-labelled classes, levels and tags for it: fit for trying things out, not for driving.</source>
        <translation>Dies ist der Yamaha-Datensatz. BeliefNet bringt dafür modellgelabelte Klassen, Stufen und Attribute mit: gut zum Ausprobieren, nicht zum Fahren.</translation>
    </message>
    <message>
        <source>This data set comes with labels or tags of its own.</source>
        <translation>Dieser Datensatz bringt eigene Labels oder Attribute mit.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>beliefnet::ProtocolForm</name>
    <message>
        <source>Surfaces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>Trees, walls and people are nearly always 9 or 10, so scoring them flatters every system. Surfaces leaves them out, with water and crops.</source>
        <translation>Bäume, Mauern und Personen haben fast immer 9 oder 10; sie mitzuwerten schmeichelt jedem System. „Flächen“ lässt sie aus, ebenso Wasser und Feldfrüchte.</translation>
    </message>
    <message>
        <source>5 folds</source>
        <translation>5 Folds</translation>
    </message>
    <message>
        <source>Random 80/20</source>
        <translation>Zufällig 80/20</translation>
    </message>
    <message>
        <source>The folds keep neighbouring frames together. The paper&apos;s random splits put near-identical pictures on both sides, and so give higher figures.</source>
        <translation>Die Folds halten benachbarte Bilder zusammen. Die zufälligen Aufteilungen der Publikation legen fast gleiche Bilder auf beide Seiten und ergeben so höhere Werte.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Werten</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
</context>
<context>
    <name>beliefnet::QueuePanel</name>
    <message>
        <source>Not yet rated</source>
        <translation>Noch ohne Label</translation>
    </message>
    <message>
        <source>Frame by frame, from this one on.</source>
        <translation>Bild für Bild, ab diesem.</translation>
    </message>
    <message>
        <source>Every region has an answer, or its frame is done.</source>
        <translation>Jede Region hat eine Antwort, oder ihr Bild ist fertig.</translation>
    </message>
    <message>
        <source>Most informative next</source>
        <translation>Lehrreichste zuerst</translation>
    </message>
    <message>
        <source>The labels that would teach the model most.</source>
        <translation>Aus diesen Labels würde das Modell am meisten lernen.</translation>
    </message>
    <message>
        <source>No drivable ground is left to rate.</source>
        <translation>Alles befahrbare Gelände ist eingestuft.</translation>
    </message>
    <message>
        <source>Probably wrong</source>
        <translation>Vermutlich falsch</translation>
    </message>
    <message>
        <source>Judged by a model that has not seen the label.</source>
        <translation>Beurteilt von einem Modell, das das Label nicht kennt.</translation>
    </message>
    <message>
        <source>No label is far from what the others suggest.</source>
        <translation>Kein Label weicht stark von dem ab, was die anderen nahelegen.</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Streitfälle</translation>
    </message>
    <message>
        <source>Press a number to settle one. Until then, the level shown trains.</source>
        <translation>Eine Ziffer klärt den Fall. Bis dahin zählt die gezeigte Stufe.</translation>
    </message>
    <message>
        <source>No authors disagree.</source>
        <translation>Alle sind sich einig.</translation>
    </message>
    <message>
        <source>Can&apos;t tell, or mask is wrong</source>
        <translation>Unklar oder Maske falsch</translation>
    </message>
    <message>
        <source>These do not train.</source>
        <translation>Diese gehen nicht ins Training ein.</translation>
    </message>
    <message>
        <source>No region has such an answer.</source>
        <translation>Keine Region hat eine solche Antwort.</translation>
    </message>
    <message>
        <source>Displaced labels</source>
        <translation>Verwaiste Labels</translation>
    </message>
    <message>
        <source>Their ground has changed. They are kept, and do not count.</source>
        <translation>Ihr Gelände hat sich geändert. Sie bleiben erhalten, zählen aber nicht.</translation>
    </message>
    <message>
        <source>Every label is on its ground.</source>
        <translation>Jedes Label liegt auf seinem Gelände.</translation>
    </message>
    <message>
        <source>%1 · expected %L2</source>
        <translation>%1 · erwartet %L2</translation>
    </message>
    <message>
        <source>Was on &quot;%1&quot;</source>
        <translation>Lag auf „%1“</translation>
    </message>
    <message>
        <source>Put on the selection</source>
        <translation>Auf Auswahl setzen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>This queue is hidden while you label blind.</source>
        <translation>Beim blinden Labeln ist diese Liste verborgen.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
</context>
<context>
    <name>beliefnet::RecoveryBar</name>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Find the data set…</source>
        <translation>Datensatz suchen…</translation>
    </message>
    <message>
        <source>the folder %1 is no longer there</source>
        <translation>der Ordner %1 ist nicht mehr da</translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s) not saved</source>
        <translation>
            <numerusform>%n Änderung nicht gespeichert</numerusform>
            <numerusform>%n Änderungen nicht gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. You can go on working: BeliefNet keeps trying.</source>
        <translation>%1. Sie können weiterarbeiten: BeliefNet versucht es weiter.</translation>
    </message>
    <message>
        <source>The data set is missing</source>
        <translation>Der Datensatz fehlt</translation>
    </message>
    <message>
        <source>Your labels, rules and decisions are safe, but %1.</source>
        <translation>Ihre Labels, Regeln und Entscheidungen sind sicher, aber %1.</translation>
    </message>
</context>
<context>
    <name>beliefnet::RegionListPanel</name>
    <message>
        <source>carried: %1, %2</source>
        <translation>übertragen: %1, %2</translation>
    </message>
    <message>
        <source>crosses a red line</source>
        <translation>verletzt eine rote Linie</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>kein Label</translation>
    </message>
    <message>
        <source>This frame has no regions to label.</source>
        <translation>Dieses Bild hat keine Regionen zum Labeln.</translation>
    </message>
    <message>
        <source>0 to 9 and X label and move on; Enter accepts the suggestion; Q skips.</source>
        <translation>0 bis 9 und X labeln, Eingabe übernimmt den Vorschlag, Q überspringt.</translation>
    </message>
    <message>
        <source>%1 of %2 answered</source>
        <translation>%1 von %2 erledigt</translation>
    </message>
</context>
<context>
    <name>beliefnet::RegionPanel</name>
    <message>
        <source>The model says %1, %2% sure</source>
        <translation>Das Modell sagt %1, zu %2 % sicher</translation>
    </message>
    <message>
        <source>%1; likely %2 to %3.</source>
        <translation>%1; wohl %2 bis %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n regions are selected. A number labels them all.</source>
        <translation>
            <numerusform>%n Region ist ausgewählt. Eine Ziffer labelt sie.</numerusform>
            <numerusform>%n Regionen sind ausgewählt. Eine Ziffer labelt alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter takes %1 from the frame before.</source>
        <translation>Eingabe übernimmt %1 vom vorigen Bild.</translation>
    </message>
    <message>
        <source>Answered: can&apos;t tell.</source>
        <translation>Antwort: unklar.</translation>
    </message>
    <message>
        <source>Answered: the mask is wrong here.</source>
        <translation>Antwort: Die Maske ist hier falsch.</translation>
    </message>
    <message>
        <source>You labelled it %1.</source>
        <translation>Ihr Label: %1.</translation>
    </message>
    <message>
        <source>Labelled %1 by %2.</source>
        <translation>Label von %2: %1.</translation>
    </message>
    <message>
        <source>Unfamiliar: few labels are like this one.</source>
        <translation>Unvertraut: Es gibt kaum ähnliche Labels.</translation>
    </message>
    <message>
        <source>Press a number to correct it.</source>
        <translation>Eine Ziffer korrigiert die Stufe.</translation>
    </message>
    <message>
        <source>Red lines disagree: at least %1, at most %2. The more cautious wins.</source>
        <translation>Rote Linien widersprechen sich: mindestens %1, höchstens %2. Die vorsichtigere gilt.</translation>
    </message>
    <message>
        <source>The label crosses a red line, which holds it at %1.</source>
        <translation>Das Label verletzt eine rote Linie, die die Stufe bei %1 hält.</translation>
    </message>
    <message>
        <source>The label is above a red line&apos;s %1, and counts.</source>
        <translation>Das Label liegt über der %1 einer roten Linie und zählt.</translation>
    </message>
    <message>
        <source>Its label was given for another class, and does not count.</source>
        <translation>Das Label galt einer anderen Klasse und zählt nicht.</translation>
    </message>
    <message>
        <source>Learn this label</source>
        <translation>Label lernen</translation>
    </message>
    <message>
        <source>Change the class (C)</source>
        <translation>Klasse ändern (C)</translation>
    </message>
    <message>
        <source>One quick step on this label alone, until the next retraining</source>
        <translation>Ein schneller Schritt nur mit diesem Label, bis zum nächsten Training</translation>
    </message>
    <message>
        <source>%1: %2. Key: %3</source>
        <translation>%1: %2. Taste: %3</translation>
    </message>
    <message>
        <source>No region selected</source>
        <translation>Keine Region ausgewählt</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Keine Stufe</translation>
    </message>
    <message>
        <source>Click a region, or press Tab</source>
        <translation>Region anklicken oder Tab drücken</translation>
    </message>
    <message>
        <source>Then press a number to label it.</source>
        <translation>Dann mit einer Ziffer labeln.</translation>
    </message>
    <message>
        <source>Your call</source>
        <translation>Ihr Urteil</translation>
    </message>
    <message>
        <source>the model&apos;s level is hidden</source>
        <translation>Stufe des Modells verborgen</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Ohne Stufe</translation>
    </message>
    <message>
        <source>not drivable</source>
        <translation>nicht befahrbar</translation>
    </message>
    <message>
        <source>Press C to give it another class.</source>
        <translation>C gibt ihr eine andere Klasse.</translation>
    </message>
    <message>
        <source>Press a number to label it.</source>
        <translation>Zum Labeln eine Ziffer drücken.</translation>
    </message>
</context>
<context>
    <name>beliefnet::ReportTable</name>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Learnt from</source>
        <translation>Gelernt aus</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln Label</numerusform>
            <numerusform>%Ln Labels</numerusform>
        </translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
</context>
<context>
    <name>beliefnet::RouteList</name>
    <message>
        <source>Your route</source>
        <translation>Ihre Route</translation>
    </message>
    <message>
        <source>Changed by the last edit</source>
        <translation>Durch die letzte Änderung anders</translation>
    </message>
    <message>
        <source>Before: %1
Now: %2</source>
        <translation>Vorher: %1
Jetzt: %2</translation>
    </message>
    <message>
        <source>%1: why not?</source>
        <translation>%1: warum nicht?</translation>
    </message>
    <message>
        <source>It crosses %1.</source>
        <translation>Auf der Strecke: %1.</translation>
    </message>
    <message>
        <source>It crosses a red line on %1.</source>
        <translation>Sie verletzt eine rote Linie: %1.</translation>
    </message>
    <message>
        <source>It enters the stand-off: %1.</source>
        <translation>Sie unterschreitet den Sicherheitsabstand: %1.</translation>
    </message>
    <message>
        <source>What the vehicle did</source>
        <translation>So ist das Fahrzeug gefahren</translation>
    </message>
</context>
<context>
    <name>beliefnet::RoutePanel</name>
    <message>
        <source>Approved by %1, %2</source>
        <translation>Freigegeben von %1, %2</translation>
    </message>
    <message>
        <source>Rejected by %1, %2</source>
        <translation>Abgelehnt von %1, %2</translation>
    </message>
    <message>
        <source>Needs attention: %1</source>
        <translation>Zu prüfen: %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Take away the goal and the waypoint</source>
        <translation>Ziel und Wegpunkt entfernen</translation>
    </message>
    <message>
        <source>How much time to give up for safety</source>
        <translation>Wie viel Zeit die Sicherheit kosten darf</translation>
    </message>
    <message>
        <source>Too close to a hazard</source>
        <translation>Zu nah an einer Gefahr</translation>
    </message>
    <message>
        <source>The ground is worse than rated</source>
        <translation>Das Gelände ist schlechter als eingestuft</translation>
    </message>
    <message>
        <source>Too cautious</source>
        <translation>Zu vorsichtig</translation>
    </message>
    <message>
        <source>It leaves the track</source>
        <translation>Sie verlässt den Weg</translation>
    </message>
    <message>
        <source>The mask is wrong</source>
        <translation>Die Maske ist falsch</translation>
    </message>
    <message>
        <source>Note or reason (O)</source>
        <translation>Notiz oder Begründung (O)</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Safest</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>The note is stored when you approve or reject.</source>
        <translation>Die Notiz wird beim Freigeben oder Ablehnen gespeichert.</translation>
    </message>
    <message>
        <source>caution to %1%</source>
        <translation>Vorsicht auf %1 %</translation>
    </message>
    <message>
        <source>No frame to plan on</source>
        <translation>Kein Bild zum Planen</translation>
    </message>
</context>
<context>
    <name>beliefnet::RuleBuilder</name>
    <message>
        <source>near</source>
        <translation>nahe</translation>
    </message>
    <message>
        <source>not near</source>
        <translation>nicht nahe</translation>
    </message>
    <message>
        <source>tagged</source>
        <translation>mit Attribut</translation>
    </message>
    <message>
        <source>not tagged</source>
        <translation>ohne Attribut</translation>
    </message>
    <message>
        <source>looking</source>
        <translation>mit Merkmal</translation>
    </message>
    <message>
        <source>not looking</source>
        <translation>ohne Merkmal</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
    <message>
        <source>within </source>
        <translation>bis </translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>all of them hold</source>
        <translation>alle gelten</translation>
    </message>
    <message>
        <source>any of them holds</source>
        <translation>eine davon gilt</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>level </source>
        <translation>Stufe </translation>
    </message>
    <message>
        <source>+ Add a condition</source>
        <translation>+ Bedingung</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>is</source>
        <translation>hat</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>when</source>
        <translation>wenn</translation>
    </message>
</context>
<context>
    <name>beliefnet::RuleEditor</name>
    <message>
        <source>Immutable: a red line that no label or training can move</source>
        <translation>Fest: eine rote Linie, die kein Label und kein Training verschiebt</translation>
    </message>
    <message>
        <source>Change the rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Save rule</source>
        <translation>Regel speichern</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>CLASS [when CONDITION] is [at least | at most] LEVEL</source>
        <translation>KLASSE [when BEDINGUNG] is [at least | at most] STUFE</translation>
    </message>
    <message>
        <source>Why this red line is changing; it goes into the history</source>
        <translation>Warum sich diese rote Linie ändert; wird im Verlauf vermerkt</translation>
    </message>
    <message>
        <source>Mutable: acts at once, and labels can disprove it</source>
        <translation>Widerlegbar: wirkt sofort, kann aber an Labels scheitern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Zusammenstellen</translation>
    </message>
    <message>
        <source>Or type it</source>
        <translation>Oder auf Englisch eintippen</translation>
    </message>
    <message>
        <source>How firmly it holds</source>
        <translation>Wie fest sie gilt</translation>
    </message>
    <message>
        <source>What it would change</source>
        <translation>Was sie ändern würde</translation>
    </message>
    <message>
        <source>Looking through the frames…</source>
        <translation>Bilder werden durchsucht…</translation>
    </message>
    <message>
        <source>Nothing, until the rule can be read.</source>
        <translation>Nichts, solange die Regel nicht lesbar ist.</translation>
    </message>
    <message numerus="yes">
        <source>It matches %n region(s): %1.</source>
        <translation>
            <numerusform>Sie trifft auf %n Region zu: %1.</numerusform>
            <numerusform>Sie trifft auf %n Regionen zu: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Labels: %1 for, %2 against.</source>
        <translation>Labels: %1 dafür, %2 dagegen.</translation>
    </message>
    <message>
        <source>They disprove it, so after retraining it would do nothing.</source>
        <translation>Sie widerlegen die Regel; nach dem Training wäre sie wirkungslos.</translation>
    </message>
</context>
<context>
    <name>beliefnet::RulesPanel</name>
    <message>
        <source>No rules yet. A rule tells the model what you know already, such as that grass beside water is slow when the ground is wet.</source>
        <translation>Noch keine Regeln. Eine Regel sagt dem Modell, was Sie schon wissen, etwa dass Gras am Wasser bei nassem Boden nur langsam befahrbar ist.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a rule…</source>
        <translation>Neue Regel…</translation>
    </message>
    <message>
        <source>red line</source>
        <translation>rote Linie</translation>
    </message>
    <message>
        <source>mutable</source>
        <translation>widerlegbar</translation>
    </message>
    <message numerus="yes">
        <source>matches %n region(s)</source>
        <translation>
            <numerusform>trifft %n Region</numerusform>
            <numerusform>trifft %n Regionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove a red line</source>
        <translation>Rote Linie entfernen</translation>
    </message>
    <message>
        <source>Why is this red line being removed? The reason goes into the history.</source>
        <translation>Warum wird diese rote Linie entfernt? Die Begründung wird im Verlauf vermerkt.</translation>
    </message>
</context>
<context>
    <name>beliefnet::SlideView</name>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>Folie</translation>
    </message>
</context>
<context>
    <name>beliefnet::StrokeTool</name>
    <message>
        <source>Drag across a region, or click points and press Enter. Esc cancels.</source>
        <translation>Über eine Region ziehen oder Punkte klicken und Eingabe drücken. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag around the region, or click corners and press Enter. Esc cancels.</source>
        <translation>Region umfahren oder Ecken klicken und Eingabe drücken. Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>beliefnet::StudyWorkspace</name>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
</context>
<context>
    <name>beliefnet::TagBar</name>
    <message>
        <source>Add or change a tag</source>
        <translation>Attribut hinzufügen oder ändern</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>+ tag</source>
        <translation>+ Attribut</translation>
    </message>
</context>
<context>
    <name>beliefnet::TagEditor</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>such as ground</source>
        <translation>etwa Boden</translation>
    </message>
    <message>
        <source>such as wet</source>
        <translation>etwa nass</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>Dieses Bild</translation>
    </message>
    <message>
        <source>From this frame to…</source>
        <translation>Von diesem Bild bis…</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letztes Bild</translation>
    </message>
</context>
<context>
    <name>beliefnet::TeamPanel</name>
    <message>
        <source>%1% exact · %2% within one</source>
        <translation>%1 % exakt · %2 % bis auf eine Stufe</translation>
    </message>
    <message>
        <source> · weighted κ %L1</source>
        <translation> · gewichtetes κ %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s)</source>
        <translation>
            <numerusform>%Ln Region</numerusform>
            <numerusform>%Ln Regionen</numerusform>
        </translation>
    </message>
    <message>
        <source>No region has levels from two authors. Import a colleague&apos;s labels to compare.</source>
        <translation>Keine Region hat Stufen von zwei Personen. Importieren Sie zum Vergleich Labels aus Ihrem Team.</translation>
    </message>
    <message>
        <source>Until settled, the latest correction trains, else the highest level.</source>
        <translation>Bis zur Klärung zählt die letzte Korrektur, sonst die höchste Stufe.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>All authors</source>
        <translation>Alle Personen</translation>
    </message>
    <message numerus="yes">
        <source>Settle %Ln disagreement(s)</source>
        <translation>
            <numerusform>%Ln Streitfall klären</numerusform>
            <numerusform>%Ln Streitfälle klären</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Each frame&apos;s worst route level. Marks above need attention; marks below are decided.</source>
        <translation>Die Höchststufe der Route je Bild. Marken oben sind zu prüfen, Marken unten entschieden.</translation>
    </message>
</context>
<context>
    <name>beliefnet::TrainingPanel</name>
    <message>
        <source>Retrain after every edit</source>
        <translation>Nach jeder Änderung trainieren</translation>
    </message>
    <message>
        <source>Tell neighbours apart by direction</source>
        <translation>Nachbarn nach Richtung unterscheiden</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>“%1” to %2</source>
        <translation>„%1“ auf %2</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Input activation</source>
        <translation>Akt. der Eingaben</translation>
    </message>
    <message>
        <source>Belief activation</source>
        <translation>Akt. der Annahmen</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>directions on</source>
        <translation>Richtungen an</translation>
    </message>
    <message>
        <source>directions off</source>
        <translation>Richtungen aus</translation>
    </message>
    <message>
        <source>For the published recipe</source>
        <translation>Für das publizierte Verfahren</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln belief(s)</source>
        <translation>
            <numerusform>%Ln Annahme</numerusform>
            <numerusform>%Ln Annahmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %1, learnt from %Ln label(s).</source>
        <translation>
            <numerusform>Das Modell hat %1, gelernt aus %Ln Label.</numerusform>
            <numerusform>Das Modell hat %1, gelernt aus %Ln Labels.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has been trained yet, so every class has its baseline level.</source>
        <translation>Noch wurde nichts trainiert; jede Klasse hat ihre Grundstufe.</translation>
    </message>
    <message>
        <source>Since the model before: %1.</source>
        <translation>Seit dem vorigen Modell: %1.</translation>
    </message>
    <message>
        <source>After a retraining, the regions whose level it changed are listed here.</source>
        <translation>Nach einem Training stehen hier die Regionen, deren Stufe sich geändert hat.</translation>
    </message>
</context>
<context>
    <name>beliefnet::TrainingStatus</name>
    <message>
        <source>Model %1</source>
        <translation>Modell %1</translation>
    </message>
    <message>
        <source>Baseline levels</source>
        <translation>Grundstufen</translation>
    </message>
    <message>
        <source>%1 · retraining…</source>
        <translation>%1 · trainiert…</translation>
    </message>
    <message>
        <source>%1 · up to date</source>
        <translation>%1 · aktuell</translation>
    </message>
    <message>
        <source>%1 · behind the edits</source>
        <translation>%1 · veraltet</translation>
    </message>
    <message>
        <source>%1 · imported</source>
        <translation>%1 · importiert</translation>
    </message>
    <message>
        <source>%1 · provisional</source>
        <translation>%1 · vorläufig</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln Label</numerusform>
            <numerusform>%Ln Labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln Regel</numerusform>
            <numerusform>%Ln Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Trainieren</translation>
    </message>
</context>
<context>
    <name>beliefnet::VersionsPanel</name>
    <message>
        <source>Accuracy not measured</source>
        <translation>Genauigkeit nicht gemessen</translation>
    </message>
    <message>
        <source>Exact %1% · mean error %2</source>
        <translation>Exakt %1 % · mittlerer Fehler %2</translation>
    </message>
    <message>
        <source>Each retraining stores a version here.</source>
        <translation>Jedes Training legt hier eine Version ab.</translation>
    </message>
    <message>
        <source>Choose a version to see the regions that it changed.</source>
        <translation>Wählen Sie eine Version, um die von ihr geänderten Regionen zu sehen.</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Zurückkehren</translation>
    </message>
    <message>
        <source>Accuracy is cross-validated on the labels of that time, with neighbouring frames kept together.</source>
        <translation>Die Genauigkeit ist auf den damaligen Labels kreuzvalidiert; benachbarte Bilder bleiben dabei zusammen.</translation>
    </message>
    <message>
        <source>Use the chosen version, and turn automatic retraining off</source>
        <translation>Gewählte Version verwenden und automatisches Training ausschalten</translation>
    </message>
    <message>
        <source>What it changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Write the model in use as JSON, with its classes and rules</source>
        <translation>Verwendetes Modell mit Klassen und Regeln als JSON schreiben</translation>
    </message>
    <message>
        <source>Model %1 · %2</source>
        <translation>Modell %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln Label</numerusform>
            <numerusform>%Ln Labels</numerusform>
        </translation>
    </message>
    <message>
        <source>in use</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>What model %1 changed</source>
        <translation>Was Modell %1 geändert hat</translation>
    </message>
    <message>
        <source>The model before it is no longer stored.</source>
        <translation>Das Modell davor ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>Model %1: %2</source>
        <translation>Modell %1: %2</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>BeliefNet model (*.json)</source>
        <translation>BeliefNet-Modell (*.json)</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>BeliefNet models (*.json)</source>
        <translation>BeliefNet-Modelle (*.json)</translation>
    </message>
</context>
<context>
    <name>beliefnet::WelcomePage</name>
    <message>
        <source>Projects that you open will be listed here.</source>
        <translation>Geöffnete Projekte erscheinen hier.</translation>
    </message>
    <message>
        <source>How drivable is this ground, and why?</source>
        <translation>Wie befahrbar ist dieses Gelände, und warum?</translation>
    </message>
    <message>
        <source>Sample drive</source>
        <translation>Beispielfahrt</translation>
    </message>
    <message>
        <source>A generated drive from sunshine into rain, already labelled and trained.</source>
        <translation>Eine generierte Fahrt in den Regen, schon gelabelt und trainiert.</translation>
    </message>
    <message>
        <source>Open the sample drive</source>
        <translation>Beispielfahrt öffnen</translation>
    </message>
    <message>
        <source>Take the guided tour</source>
        <translation>Geführte Tour starten</translation>
    </message>
    <message>
        <source>Your own frames</source>
        <translation>Eigene Bilder</translation>
    </message>
    <message>
        <source>A folder of pictures with their masks, such as the Yamaha-CMU Off-Road set. It is only ever read.</source>
        <translation>Ein Ordner mit Bildern und ihren Masken, etwa der Datensatz Yamaha-CMU Off-Road. Er wird nur gelesen.</translation>
    </message>
    <message>
        <source>Open a data set…</source>
        <translation>Datensatz öffnen…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>beliefnet::WhatIfForm</name>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Drag to move it, or to the far end to remove it</source>
        <translation>Zum Verschieben ziehen, zum Entfernen ganz ans Ende</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>entfernt</translation>
    </message>
</context>
<context>
    <name>beliefnet::WhatIfPanel</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Smallest changes that alter the level</source>
        <translation>Kleinste Änderungen für eine andere Stufe</translation>
    </message>
    <message>
        <source>Select a rated region</source>
        <translation>Region mit Stufe wählen</translation>
    </message>
    <message>
        <source>Then change its tags and neighbours here.</source>
        <translation>Ändern Sie dann hier ihre Attribute und Nachbarn.</translation>
    </message>
    <message>
        <source>No single change to a tag or a neighbour alters it.</source>
        <translation>Keine einzelne Änderung an Attributen oder Nachbarn reicht dafür.</translation>
    </message>
    <message>
        <source>The model&apos;s level as things are. Nothing you try here is stored.</source>
        <translation>Die jetzige Stufe des Modells. Was Sie hier ausprobieren, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Still %1</source>
        <translation>Weiterhin %1</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>%1, %2% sure.
Nothing is stored.</source>
        <translation>%1, zu %2 % sicher.
Nichts wird gespeichert.</translation>
    </message>
</context>
<context>
    <name>beliefnet::Workbench</name>
    <message numerus="yes">
        <source>%1 (and %n more warning(s))</source>
        <translation>
            <numerusform>%1 (und %n weitere Warnung)</numerusform>
            <numerusform>%1 (und %n weitere Warnungen)</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in it is new.</source>
        <translation>Nichts darin ist neu.</translation>
    </message>
    <message>
        <source>Still busy: %1 Wait for that, or cancel it.</source>
        <translation>Noch beschäftigt: %1 Warten Sie ab oder brechen Sie den Vorgang ab.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>New model: %1</source>
        <translation>Neues Modell: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) cannot be read, marked in the list. %1</source>
        <translation>
            <numerusform>%n Bild ist nicht lesbar und in der Liste markiert. %1</numerusform>
            <numerusform>%n Bilder sind nicht lesbar und in der Liste markiert. %1</numerusform>
        </translation>
    </message>
</context>
</TS>
