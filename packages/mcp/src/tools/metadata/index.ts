import type { Tool } from "../tool.ts";
import { propertyEdit } from "./property-edit.ts";
import { propertyList } from "./property-list.ts";
import { searchQuery } from "./search-query.ts";
import { tagEdit } from "./tag-edit.ts";
import { tagList } from "./tag-list.ts";

export const metadataTools: Tool[] = [searchQuery, tagList, tagEdit, propertyList, propertyEdit];
