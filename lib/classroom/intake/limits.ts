// The limits on what one student hands in, and on the download of a class.
import { MIB } from "../../base/limits.ts";

/** The files and folders of a submission, apart from those that are ignored. */
export const MAX_ENTRIES = 5_000;
export const MAX_FOLDER_DEPTH = 32;
export const MAX_NAME_BYTES = 255;
export const MAX_PATH_BYTES = 700;
/** The size of all the files that are kept. */
export const MAX_KEPT_BYTES = 64 * MIB;
/** A larger file is left out, unless it is source code. */
export const MAX_DATA_FILE_BYTES = 16 * MIB;

export const MAX_ZIPS = 50;
/** How many of a student's zips may be inside each other. */
export const MAX_ZIP_DEPTH = 3;
/** The entries that one zip lists, including those that are ignored. */
export const MAX_ZIP_ENTRIES = 100_000;
export const MAX_CLASS_ZIP_ENTRIES = 2_000_000;
/** The listed size of a student's files in archives, apart from documents and media. */
export const MAX_UNPACKED_BYTES = 512 * MIB;
