import { inflateRawSync } from 'node:zlib'
import { ok } from './replies.js'

const SERVICE = 'POST /twirp/github.actions.results.api.v1.ArtifactService'

/** The client reads the run and job from this token without verifying it. */
export const RUNTIME_TOKEN = [{ alg: 'none' }, { scp: 'Actions.Results:run:job' }, 'loopback']
  .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
  .join('.')

/** The artifact service and its blob storage. All uploads count as one run's, so names must differ. */
export function artifactRoutes(github) {
  const uploads = []
  const named = (name) => uploads.find((upload) => upload.name === name)
  return [
    {
      on: `${SERVICE}/CreateArtifact`,
      reply: ({ body }) => {
        if (named(body.name)) {
          const msg = 'an artifact with this name already exists on the workflow run'
          return ok({ code: 'already_exists', msg }, 409)
        }
        const id = github.nextId()
        uploads.push({ id, name: body.name, expiresAt: body.expires_at, blocks: new Map() })
        return ok({
          ok: true,
          signed_upload_url: `${github.storageUrl}/account/uploads/${id}?sig=L00pbackSignature`,
        })
      },
    },
    {
      on: 'PUT /account/uploads/{id}',
      host: 'storage',
      reply: ({ query, body }, id) => {
        const upload = uploads.find((upload) => upload.id === Number(id))
        if (query.comp === 'block') {
          upload.blocks.set(query.blockid, body)
        } else {
          const order = [...String(body).matchAll(/<Latest>([^<]+)</g)]
          upload.zip = Buffer.concat(order.map(([, block]) => upload.blocks.get(block)))
        }
        return { status: 201 }
      },
    },
    {
      on: `${SERVICE}/FinalizeArtifact`,
      reply: ({ body }) => {
        const { id, name, expiresAt, zip } = named(body.name)
        github.artifacts.push({
          ...{ id, name, expiresAt, zip },
          get files() {
            return unzip(zip)
          },
        })
        return ok({ ok: true, artifact_id: String(id) })
      },
    },
  ]
}

/** Reads a zip by its central directory. */
function unzip(zip) {
  const files = {}
  let entry = zip.readUInt32LE(zip.lastIndexOf('PK\x05\x06') + 16)
  while (zip.toString('latin1', entry, entry + 4) === 'PK\x01\x02') {
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((at) => zip.readUInt16LE(entry + at))
    const header = zip.readUInt32LE(entry + 42)
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28)
    const data = zip.subarray(start, start + zip.readUInt32LE(entry + 20))
    const stored = zip.readUInt16LE(entry + 10) === 0
    files[zip.toString('utf8', entry + 46, entry + 46 + nameLength)] = String(
      stored ? data : inflateRawSync(data),
    )
    entry += 46 + nameLength + extraLength + commentLength
  }
  return files
}
