// The public API: docs/library.md describes it.

export { importCourse, type ImportOptions } from './authoring/import/import.ts';
export type { ImportResult, ImportedExercise } from './authoring/import/summary.ts';
export type { ClassOptions, GradedClass } from './classroom/class-options.ts';
export { gradeClass as grade } from './classroom/grade-class.ts';
export type { ClassResults, FailureGroup, StudentResult } from './classroom/results.ts';
export * from './exercise/api/api.ts';
export { loadExercise } from './exercise/load.ts';
export { checkPath as check, type CheckOptions } from './grading/check-path.ts';
export { createGrader } from './grading/grader.ts';
export type { Grader, GraderOptions } from './grading/grader.ts';
export { InputError } from './model/errors.ts';
export type { Exercise } from './model/exercise.ts';
export type { Message } from './model/message.ts';
export type * from './model/results.ts';
export type { Submission, SubmittedFile } from './model/submission.ts';
export { forStudent } from './reports/for-student.ts';
export { formats, render, type Format } from './reports/render.ts';
