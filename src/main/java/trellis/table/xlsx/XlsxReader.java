package trellis.table.xlsx;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import trellis.math.InvalidInput;
import trellis.table.Limits;
import trellis.table.file.Sheet;
import trellis.table.file.Workbook;

/** Reads the worksheets of an .xlsx file (ECMA-376). */
public final class XlsxReader {
    private XlsxReader() {}

    /** Whatever is wrong with the file or with a sheet is told when its text is asked for. */
    public static Workbook read(File file) {
        try (ZipFile zip = new ZipFile(file)) {
            Archive archive = new Archive(zip);
            return new Workbook(sheets(archive, mainPart(archive)));
        } catch (InvalidInput refusal) {
            return Workbook.unreadable(String.valueOf(refusal.getMessage()));
        } catch (IOException | IllegalArgumentException damage) {
            return Workbook.unreadable("The workbook is damaged or incomplete. Save or download it again.");
        }
    }

    private static String mainPart(Archive archive) throws IOException {
        if (archive.has("content.xml")) {
            throw new InvalidInput("", "This is an OpenDocument file, such as .ods. Save it as .xlsx or CSV.");
        } else if (!archive.has("_rels/.rels")) {
            throw new InvalidInput(
                    "", "This is a zip archive, not an .xlsx workbook. Unpack it, or export its table as CSV.");
        }
        for (Archive.Relationship link : archive.relationships("")) {
            if (link.type().equals("officeDocument") && link.path().endsWith(".xml")) {
                return link.path();
            }
        }
        throw new InvalidInput("", "This is a binary .xlsb workbook. Save it as .xlsx or CSV.");
    }

    private record Tab(String name, String path, boolean hidden) {}

    private static List<Sheet> sheets(Archive archive, String main) throws IOException {
        Map<String, String> worksheets = new HashMap<>();
        List<String> strings = List.of();
        List<NumberStyle> styles = List.of();
        for (Archive.Relationship link : archive.relationships(main)) {
            if (link.type().equals("worksheet")) {
                worksheets.put(link.id(), link.path());
            } else if (link.type().equals("sharedStrings") && archive.has(link.path())) {
                strings = sharedStrings(archive.open(link.path()));
            } else if (link.type().equals("styles")) {
                styles = NumberStyle.read(archive.open(link.path()));
            }
        }
        List<Tab> tabs = new ArrayList<>();
        boolean from1904 = false;
        for (XmlPart xml = archive.open(main); xml.next(); ) {
            String path = worksheets.get(xml.attribute("id"));
            if (xml.is("workbookPr")) {
                from1904 |= List.of("1", "true").contains(xml.attribute("date1904"));
            } else if (xml.is("sheet") && path != null) {
                tabs.add(new Tab(
                        xml.attribute("name"),
                        path,
                        List.of("hidden", "veryHidden").contains(xml.attribute("state"))));
            }
        }
        if (tabs.isEmpty()) {
            throw new InvalidInput("", "This document has no worksheets. Paste the cells of its table instead.");
        }
        return read(archive, tabs, new CellValues(strings, styles, from1904));
    }

    /** A sheet that is past a limit leaves the others readable. */
    private static List<Sheet> read(Archive archive, List<Tab> tabs, CellValues values) throws IOException {
        List<Sheet> sheets = new ArrayList<>();
        int room = Limits.BYTES;
        for (Tab tab : tabs) {
            try {
                Sheet sheet = new SheetReader(values).read(archive.open(tab.path()), tab.name(), tab.hidden(), room);
                room -= sheet.text().length();
                sheets.add(sheet);
            } catch (InvalidInput refusal) {
                Sheet.Kind kind = tab.hidden() ? Sheet.Kind.HIDDEN : Sheet.Kind.DATA;
                sheets.add(new Sheet(tab.name(), kind, "", String.valueOf(refusal.getMessage())));
            }
        }
        return sheets;
    }

    private static List<String> sharedStrings(XmlPart xml) throws IOException {
        List<String> strings = new ArrayList<>();
        while (xml.next()) {
            if (xml.is("si")) {
                Limits.check(strings.size() + 1, Limits.CELLS, "cells");
                strings.add(CellValues.oneLine(xml.richText()));
            }
        }
        return strings;
    }
}
