import "./cards.ts";
import { expose } from "comlink";
import { Jobs } from "../../play/jobs.ts";
import { Repository } from "../../play/storage/repository.ts";
import { Database } from "../database.ts";

expose(new Jobs(new Repository(new Database())));
